package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;
import java.util.List;
import java.util.Locale;

/**
 * What a step is about, read from the hidden tag on its line, such as "compare x". It picks the sentence and the marks
 * that light up.
 */
public record Highlight(Topic topic, Axis axis, Which which) {
    public static final Highlight NONE = new Highlight(Topic.NOTHING, Axis.X, Which.R1);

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
                words.contains("R2") ? Which.R2 : Which.R1);
    }

    public boolean is(Topic wanted, Axis on) {
        return topic == wanted && axis == on;
    }

    public boolean isComparison() {
        return topic == Topic.COMPARE || topic == Topic.REACHES || topic == Topic.NOT_PAST;
    }

    public boolean comparesEdges(Axis on) {
        return topic == Topic.ALL || is(Topic.REACHES, on) || is(Topic.NOT_PAST, on);
    }

    public boolean usesCenter(Axis on, Which of) {
        return is(Topic.OFFSET, on) || (is(Topic.CENTER, on) && which == of);
    }

    public boolean usesHalf(Axis on, Which of) {
        return usesCombined(on) || (is(Topic.HALF, on) && which == of);
    }

    public boolean usesCombined(Axis on) {
        return is(Topic.COMBINED, on) || is(Topic.COMPARE, on);
    }

    public boolean usesOffset(Axis on) {
        return is(Topic.OFFSET, on) || is(Topic.COMPARE, on);
    }

    public boolean usesEdge(Axis on, Which of, boolean far) {
        boolean isWorkedOut = is(far ? Topic.FAR : Topic.NEAR, on) && which == of;
        // "Reaches" compares r1's far edge with r2's near one, and "not past" compares the other two.
        boolean inReaches = far == (of == Which.R1);
        return topic == Topic.ALL || isWorkedOut || is(inReaches ? Topic.REACHES : Topic.NOT_PAST, on);
    }
}
