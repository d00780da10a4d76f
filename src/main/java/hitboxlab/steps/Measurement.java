package hitboxlab.steps;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * A number that can be read off a scene. An offset runs from the other rectangle's center to that of {@code which}.
 * The kinds that belong to both rectangles have r1 there.
 */
public record Measurement(Kind kind, Axis axis, Which which) {
    private static final BigDecimal ONE_HALF = new BigDecimal("0.5");

    public enum Kind {
        /** The left or top edge. */
        NEAR,
        /** The right or bottom edge. */
        FAR,
        CENTER,
        HALF,
        OFFSET,
        /** The offset without its sign. */
        DISTANCE,
        COMBINED,
        /** The combined half size less the distance. */
        DEPTH,
        /** The length that both cover, which is negative across a gap. */
        SHARED,
        /** The distance between the near edges, which is often taken for that between the centers. */
        CORNERS
    }

    public static Measurement ofBoth(Kind kind, Axis axis) {
        return new Measurement(kind, axis, Which.R1);
    }

    public static Measurement edge(Axis axis, Which which, boolean far) {
        return new Measurement(far ? Kind.FAR : Kind.NEAR, axis, which);
    }

    /** Of two that agree on all the scenes that reach an expression, the earlier is the likelier. */
    public static List<Measurement> all() {
        List<Measurement> all = new ArrayList<>();
        for (Axis axis : Axis.values()) {
            for (Kind kind : Kind.values()) {
                all.add(ofBoth(kind, axis));
            }
            for (Kind kind : List.of(Kind.NEAR, Kind.FAR, Kind.CENTER, Kind.HALF, Kind.OFFSET)) {
                all.add(new Measurement(kind, axis, Which.R2));
            }
        }
        return all;
    }

    /** A negative size goes in as it is, as it does in code. */
    public BigDecimal in(Scene scene) {
        Rect own = scene.get(which);
        Rect other = scene.get(which.other());
        return switch (kind) {
            case NEAR -> own.position(axis);
            case FAR -> own.far(axis);
            case CENTER -> center(own);
            case HALF -> half(own);
            case OFFSET -> center(own).subtract(center(other));
            case DISTANCE -> center(own).subtract(center(other)).abs();
            case CORNERS -> own.position(axis).subtract(other.position(axis)).abs();
            case COMBINED -> half(own).add(half(other));
            case DEPTH ->
                ofBoth(Kind.COMBINED, axis)
                        .in(scene)
                        .subtract(ofBoth(Kind.DISTANCE, axis).in(scene));
            case SHARED ->
                own.far(axis).min(other.far(axis)).subtract(own.position(axis).max(other.position(axis)));
        };
    }

    private BigDecimal center(Rect rect) {
        return rect.position(axis).add(half(rect));
    }

    private BigDecimal half(Rect rect) {
        return rect.size(axis).multiply(ONE_HALF);
    }

    public boolean isEdge() {
        return kind == Kind.NEAR || kind == Kind.FAR;
    }

    /** Whether they are the far edge of one rectangle and the near edge of the other, on one axis. */
    public static boolean areFacingEdges(List<Measurement> two) {
        return two.size() == 2
                && two.get(0).isEdge()
                && two.get(1).equals(edge(two.get(0).axis, two.get(0).which.other(), two.get(0).kind == Kind.NEAR));
    }

    /** Whether it is a coordinate, and not a length. */
    public boolean isPlace() {
        return isEdge() || kind == Kind.CENTER;
    }

    public boolean belongsToOne() {
        return isPlace() || kind == Kind.HALF;
    }

    /** Whether only code of the center test's kind would work it out. */
    public boolean relatesCenters() {
        return !belongsToOne() && kind != Kind.SHARED;
    }
}
