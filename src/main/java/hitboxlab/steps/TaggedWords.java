package hitboxlab.steps;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.Value;
import hitboxlab.text.Message;
import java.math.BigDecimal;

/** The title and the sentence of a built-in line, which its tag picks. A recognized step borrows them. */
public final class TaggedWords {
    private TaggedWords() {}

    public static Message title(Highlight highlight) {
        return say("step.title." + subject(highlight), highlight, "");
    }

    static Message sentence(Highlight highlight, Scene scene, Value value) {
        if (highlight.topic() != Highlight.Topic.ALL
                && scene.isFlipped(highlight.axis())
                && usesNegativeSize(highlight, scene)) {
            return Message.of("step.says.flipped");
        }
        return switch (highlight.topic()) {
            case REACHES ->
                ofEdges(highlight, order(scene, highlight.axis(), Which.R1), Message.of("step.accepts", ">="));
            case NOT_PAST ->
                ofEdges(highlight, order(scene, highlight.axis(), Which.R2), Message.of("step.accepts", "<="));
            case COMPARE ->
                says(highlight, "." + Message.slug(scene.along(highlight.axis()).contact()), "");
            case ALL -> says(highlight, "." + value.holds(), "");
            case OFFSET -> ofOffset(highlight, value.number(), highlight.names().offset(highlight.axis()));
            default -> ofMeasurement(highlight);
        };
    }

    public static Message ofMeasurement(Highlight highlight) {
        return says(
                highlight,
                "",
                highlight.topic() == Highlight.Topic.COMBINED
                        ? highlight.names().combined(highlight.axis())
                        : alias(highlight));
    }

    public static Message ofOffset(Highlight highlight, BigDecimal offset, Message name) {
        return says(highlight, offset.signum() == 0 ? ".zero" : offset.signum() < 0 ? ".negative" : ".positive", name);
    }

    /** The order is that of the far edge against the near one. The message says what the operator makes of equal edges. */
    public static Message ofEdges(Highlight highlight, int order, Message whenEqual) {
        return says(highlight, order == 0 ? ".equal" : "." + (order > 0), whenEqual);
    }

    private static int order(Scene scene, Axis axis, Which far) {
        return scene.get(far).far(axis).compareTo(scene.get(far.other()).position(axis));
    }

    private static Message says(Highlight highlight, String ending, Object detail) {
        return say("step.says." + subject(highlight) + ending, highlight, detail);
    }

    /** {0} is the rectangle that the step is about, {1} the other one, and {2} a detail. */
    private static Message say(String key, Highlight highlight, Object detail) {
        Names names = highlight.names();
        return Message.of(
                key,
                names.inASentence(highlight.which()),
                names.inASentence(highlight.which().other()),
                detail);
    }

    private static String subject(Highlight highlight) {
        boolean hasAxis = highlight.topic() != Highlight.Topic.ALL;
        return Message.slug(highlight.topic()) + (hasAxis ? "." + Message.slug(highlight.axis()) : "");
    }

    private static boolean usesNegativeSize(Highlight highlight, Scene scene) {
        return switch (highlight.topic()) {
            case HALF, NEAR, FAR -> scene.get(highlight.which()).isFlipped(highlight.axis());
            case COMBINED, COMPARE, REACHES, NOT_PAST -> true;
            default -> false;
        };
    }

    /** Some tutorials call r1's left, right, top and bottom a1 to a4, and r2's b1 to b4. */
    private static String alias(Highlight highlight) {
        int edge = highlight.axis().pick(1, 3) + (highlight.topic() == Highlight.Topic.FAR ? 1 : 0);
        return (highlight.which() == Which.R1 ? "a" : "b") + edge;
    }
}
