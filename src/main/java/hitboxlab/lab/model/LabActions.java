package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Which;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.StepCursor;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What the keys do to a lab. A direction is 1 for forward, right or down, and -1 for the opposite. */
public final class LabActions {
    private LabActions() {}

    public static void step(Lab lab, int direction) {
        lab.goTo(lab.state().cursor().moved(direction));
    }

    public static void changeCase(Lab lab, int direction) {
        lab.endGesture();
        neighbor(lab, direction).ifPresent(lab::slideTo);
    }

    /** A clicker's two buttons: steps, and past either end of the code, on to the neighboring case. */
    public static void page(Lab lab, int direction) {
        StepCursor cursor = lab.state().cursor();
        Optional<Contact> next = neighbor(lab, direction);
        if (!cursor.moved(direction).equals(cursor) || next.isEmpty()) {
            step(lab, direction);
            return;
        }
        if (lab.obstacleTo(next.get()).isEmpty()) {
            lab.goTo(direction > 0 ? cursor.firstComparison() : cursor.last());
        }
        lab.slideTo(next.get());
    }

    public static void nudge(Lab lab, Axis axis, int direction, boolean repeat) {
        editSelected(lab, rect -> rect.moved(axis, BigDecimal.valueOf(direction)), repeat);
    }

    /** Moves the right or bottom edge, and stops at size zero. */
    public static void resize(Lab lab, Axis axis, int direction, boolean repeat) {
        UnaryOperator<Rect> grown = rect -> {
            Interval span = rect.span(axis);
            return rect.withSpan(
                    axis,
                    new Interval(
                            span.low(),
                            span.high().add(BigDecimal.valueOf(direction)).max(span.low())));
        };
        editSelected(lab, grown, repeat);
    }

    public static void choose(Lab lab, HitTest test) {
        StepCursor cursor = lab.state().cursor();
        lab.goTo(test.owns(cursor.listing()) ? cursor : cursor.startOf(test));
    }

    public static void reset(Lab lab) {
        lab.load(MoveHistory.startingAt(ExampleScene.FIRST));
        lab.goTo(lab.state().cursor().at(1));
    }

    private static void editSelected(Lab lab, UnaryOperator<Rect> change, boolean repeat) {
        Which which = lab.state().selected();
        lab.edit(scene -> scene.with(which, change.apply(scene.get(which))), repeat);
    }

    private static Optional<Contact> neighbor(Lab lab, int direction) {
        Contact now = lab.destination().contact();
        return direction > 0 ? now.next() : now.previous();
    }
}
