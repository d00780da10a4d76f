package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;

/** The line along which r1 slides between the cases: an axis, and -1 for r2's left or top side or 1 for the other. */
public record SlidePath(Axis axis, int side) {
    private static final BigDecimal SHARE = new BigDecimal("0.4");
    private static final MathContext ONE_DIGIT = new MathContext(1, RoundingMode.DOWN);

    public static SlidePath of(Scene scene) {
        Axis axis = scene.axisOfWidestGap();
        return new SlidePath(axis, scene.along(axis).side());
    }

    /** Why no slide ends in this case, if none does. */
    public Optional<Message> obstacle(Scene scene, Contact wanted) {
        for (Axis each : Axis.values()) {
            if (wanted == Contact.OVERLAPPING
                    && scene.along(each).combinedHalves().signum() == 0) {
                return Optional.of(each.message("case.unreachable."));
            }
        }
        return target(scene, wanted).withinLimits()
                ? Optional.empty()
                : Optional.of(Message.of("case.unreachable.limit"));
    }

    /** Moves r1 alone, and keeps every size. */
    public Scene target(Scene scene, Contact wanted) {
        IntervalPair along = scene.along(axis);
        BigDecimal gap = switch (wanted) {
            case APART -> clearance(along);
            case TOUCHING -> BigDecimal.ZERO;
            case OVERLAPPING -> depth(along).negate();
        };
        Scene placed = withGap(scene, axis, side, gap);
        IntervalPair across = scene.along(axis.other());
        return across.contact() == Contact.OVERLAPPING
                ? placed
                : withGap(placed, axis.other(), across.side(), depth(across).negate());
    }

    /** A case on this path, with r1 well in front of r2 so that only this axis decides. */
    Scene entered(Scene scene, Contact contact) {
        IntervalPair across = scene.along(axis.other());
        BigDecimal wanted = across.combinedHalves().multiply(SHARE).multiply(BigDecimal.valueOf(across.side()));
        BigDecimal move = wanted.subtract(across.offset()).setScale(scene.places(), RoundingMode.UP);
        return target(scene.with(Which.R1, scene.r1().moved(axis.other(), move)), contact);
    }

    /** Moves r1 along one axis to a side of r2. A negative gap is an overlap. */
    public static Scene withGap(Scene scene, Axis axis, int side, BigDecimal gap) {
        IntervalPair intervals = scene.along(axis);
        BigDecimal offset = intervals.combinedHalves().add(gap).multiply(BigDecimal.valueOf(side));
        return scene.with(Which.R1, scene.r1().moved(axis, offset.subtract(intervals.offset())));
    }

    private static BigDecimal clearance(IntervalPair intervals) {
        BigDecimal halves = intervals.combinedHalves();
        return halves.signum() == 0 || halves.compareTo(BigDecimal.ONE) >= 0 ? wholeShare(halves) : smallShare(halves);
    }

    /** Always less than the combined halves, so that r1's center stays on its side. */
    private static BigDecimal depth(IntervalPair intervals) {
        BigDecimal smaller = intervals.r1().size().min(intervals.r2().size());
        if (smaller.signum() > 0 && smaller.compareTo(BigDecimal.ONE) < 0) {
            return smallShare(smaller);
        }
        BigDecimal whole = wholeShare(smaller);
        return whole.compareTo(intervals.combinedHalves()) < 0 ? whole : smallShare(intervals.combinedHalves());
    }

    private static BigDecimal wholeShare(BigDecimal size) {
        return size.multiply(SHARE).setScale(0, RoundingMode.DOWN).max(BigDecimal.ONE);
    }

    private static BigDecimal smallShare(BigDecimal size) {
        return size.multiply(SHARE).round(ONE_DIGIT);
    }
}
