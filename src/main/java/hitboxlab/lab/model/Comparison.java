package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.List;

/** One comparison that a built-in test makes on a scene, with its numbers. The topic is that of the line that makes it. */
public record Comparison(Highlight.Topic topic, Axis axis, Message numbers, boolean holds) {
    /** All that the test has for the axis, whether or not its code gets as far as them. */
    public static List<Comparison> of(HitTest test, Scene scene, Axis axis) {
        if (test == HitTest.CENTER) {
            IntervalPair both = scene.along(axis);
            Message numbers = Message.of("axis.numbers", both.distance(), "<", both.combinedHalves());
            return List.of(
                    new Comparison(Highlight.Topic.COMPARE, axis, numbers, both.contact() == Contact.OVERLAPPING));
        }
        BigDecimal near1 = scene.r1().position(axis);
        BigDecimal far1 = scene.r1().far(axis);
        BigDecimal near2 = scene.r2().position(axis);
        BigDecimal far2 = scene.r2().far(axis);
        return List.of(
                new Comparison(
                        Highlight.Topic.REACHES,
                        axis,
                        Message.of("axis.numbers", far1, ">=", near2),
                        far1.compareTo(near2) >= 0),
                new Comparison(
                        Highlight.Topic.NOT_PAST,
                        axis,
                        Message.of("axis.numbers", near1, "<=", far2),
                        near1.compareTo(far2) <= 0));
    }
}
