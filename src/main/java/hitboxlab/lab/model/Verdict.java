package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.Walk;
import hitboxlab.text.Message;

/**
 * The true case beside what each test returns. There are three cases but a test has only two answers, so the case and
 * the answers are shown side by side.
 */
public record Verdict(Scene scene, boolean centerHit, boolean edgeHit) {
    public static Verdict of(Scene scene) {
        return new Verdict(scene, HitTest.CENTER.hits(scene), HitTest.EDGE.hits(scene));
    }

    public Contact contact() {
        return scene.contact();
    }

    public Message reason() {
        Contact contact = contact();
        if (isMisled()) {
            return Message.of("verdict.flipped");
        }
        Axis axis = scene.axisOfWidestGap();
        IntervalPair intervals = scene.along(axis);
        return switch (contact) {
            case APART ->
                scene.along(axis.other()).contact() == Contact.APART
                        ? Message.of("verdict.apart.both")
                        : Message.of("verdict.apart", Message.slug(axis));
            case TOUCHING ->
                Message.of(scene.touchesAtCorner() ? "verdict.corner" : "verdict.edge", intervals.distance());
            case OVERLAPPING -> Message.of("verdict.overlapping");
        };
    }

    /** What one test makes of the case. The other is mentioned only where it disagrees. */
    public Message inBrief(HitTest test) {
        if (isMisled()) {
            return Message.of("verdict.flipped");
        }
        return switch (contact()) {
            case APART -> Message.of("verdict.brief.apart");
            case TOUCHING -> Message.of("verdict.brief.touching." + Message.slug(test));
            case OVERLAPPING -> Message.of("verdict.brief.overlapping");
        };
    }

    private boolean isMisled() {
        return centerHit != (contact() == Contact.OVERLAPPING) || edgeHit != (contact() != Contact.APART);
    }

    public Message details() {
        return Message.of(
                "verdict.details",
                Walk.returns(HitTest.CENTER.title(), centerHit),
                Walk.returns(HitTest.EDGE.title(), edgeHit),
                reason());
    }
}
