package hitboxlab.steps;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;
import java.util.List;
import java.util.Locale;

/**
 * What a step is about, and what its code calls things. It picks the sentence and the marks that light up. A built-in
 * line has a hidden tag for it, such as "compare x". In other code it is recognized, together with the measurements
 * that the step uses and any values that stray from the picture.
 */
public record Highlight(
        Topic topic, Axis axis, Which which, List<Measurement> uses, List<StrayValue> strays, Names names) {
    public static final Highlight NONE = nothing(Names.USUAL);

    public enum Topic {
        NOTHING,
        CENTER,
        HALF,
        OFFSET,
        COMBINED,
        COMPARE,
        /** The left or top edge. */
        NEAR,
        /** The right or bottom edge. */
        FAR,
        /** r1's far edge against r2's near one. */
        REACHES,
        /** r1's near edge against r2's far one. */
        NOT_PAST,
        ALL
    }

    /** A tag is a topic, then an axis and a rectangle where they matter. */
    static Highlight parse(String tag) {
        if (tag.isEmpty()) {
            return NONE;
        }
        List<String> words = List.of(tag.toUpperCase(Locale.ROOT).split(" "));
        return new Highlight(
                Topic.valueOf(words.get(0).replace('-', '_')),
                words.contains("Y") ? Axis.Y : Axis.X,
                words.contains("R2") ? Which.R2 : Which.R1,
                List.of(),
                List.of(),
                Names.USUAL);
    }

    public static Highlight nothing(Names names) {
        return new Highlight(Topic.NOTHING, Axis.X, Which.R1, List.of(), List.of(), names);
    }

    /** What the step is about where y grows upward, so that the far edge is the top one. */
    public Highlight upsideDown() {
        Topic mirrored = switch (topic) {
            case NEAR -> Topic.FAR;
            case FAR -> Topic.NEAR;
            case REACHES -> Topic.NOT_PAST;
            case NOT_PAST -> Topic.REACHES;
            default -> topic;
        };
        return new Highlight(mirrored, axis, which, uses, strays, names);
    }

    public Highlight with(List<StrayValue> found) {
        return new Highlight(topic, axis, which, uses, found, names);
    }

    private boolean has(Measurement.Kind kind, Axis on) {
        return has(kind, on, Which.R1) || has(kind, on, Which.R2);
    }

    private boolean has(Measurement.Kind kind, Axis on, Which of) {
        return !uses.isEmpty() && uses.contains(new Measurement(kind, on, of));
    }

    public boolean is(Topic wanted, Axis on) {
        return topic == wanted && axis == on;
    }

    public boolean isComparison() {
        return topic == Topic.COMPARE || topic == Topic.REACHES || topic == Topic.NOT_PAST;
    }

    public boolean usesCenter(Axis on, Which of) {
        return is(Topic.OFFSET, on) || (is(Topic.CENTER, on) && which == of) || has(Measurement.Kind.CENTER, on, of);
    }

    public boolean usesHalf(Axis on, Which of) {
        return usesCombined(on) || (is(Topic.HALF, on) && which == of) || has(Measurement.Kind.HALF, on, of);
    }

    public boolean usesCombined(Axis on) {
        return is(Topic.COMBINED, on)
                || is(Topic.COMPARE, on)
                || has(Measurement.Kind.COMBINED, on)
                || has(Measurement.Kind.DEPTH, on);
    }

    public boolean usesOffset(Axis on) {
        return is(Topic.OFFSET, on)
                || is(Topic.COMPARE, on)
                || has(Measurement.Kind.OFFSET, on)
                || has(Measurement.Kind.DISTANCE, on)
                || has(Measurement.Kind.DEPTH, on);
    }

    public boolean usesEdge(Axis on, Which of, boolean far) {
        boolean isWorkedOut = is(far ? Topic.FAR : Topic.NEAR, on) && which == of;
        // "Reaches" compares r1's far edge with r2's near one, and "not past" compares the other two.
        boolean inReaches = far == (of == Which.R1);
        return topic == Topic.ALL
                || isWorkedOut
                || is(Topic.COMPARE, on)
                || has(Measurement.Kind.SHARED, on)
                || has(far ? Measurement.Kind.FAR : Measurement.Kind.NEAR, on, of)
                || is(inReaches ? Topic.REACHES : Topic.NOT_PAST, on);
    }
}
