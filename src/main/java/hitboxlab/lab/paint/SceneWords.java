package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.Names;
import hitboxlab.steps.StrayValue;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;

/** The stage for those who cannot see it. It says no more than the visible marks show. */
public final class SceneWords {
    private SceneWords() {}

    public static Message rect(Scene scene, Which which) {
        Rect rect = scene.get(which);
        return Message.of("stage.rect", which.variable(), rect.x(), rect.y(), rect.width(), rect.height());
    }

    /** Under the edge test the four edges follow. */
    public static List<Message> plot(Scene scene, Marks marks, Axis axis) {
        IntervalPair both = scene.along(axis);
        Message outcome =
                Message.of("axis." + Message.slug(both.contact()), both.gap().abs());
        Names names = marks.highlight().names();
        Message offsets = Message.of(
                "plot.description",
                names.offset(axis),
                names.offsetOf(both, axis),
                names.combined(axis),
                both.combinedHalves(),
                outcome);
        if (!marks.has(Mark.EDGES)) {
            return List.of(offsets);
        }
        List<Message> parts = new ArrayList<>(List.of(offsets));
        for (Which which : Which.values()) {
            parts.add(edge(scene.get(which), axis, which, false, names));
            parts.add(edge(scene.get(which), axis, which, true, names));
        }
        return parts.stream().map(part -> Message.of("sentence", part)).toList();
    }

    /** Such as "right1 = 13". */
    public static Message edge(Rect rect, Axis axis, Which which, boolean far, Names names) {
        return Message.of("stage.named", names.edge(axis, which, far), far ? rect.far(axis) : rect.position(axis));
    }

    public static List<Message> describe(Scene scene, Marks marks) {
        List<Message> parts = new ArrayList<>(List.of(rect(scene, Which.R1), rect(scene, Which.R2)));
        Names names = marks.highlight().names();
        for (Axis axis : marks.axes()) {
            IntervalPair intervals = scene.along(axis);
            boolean halves = marks.arrived(Highlight.Topic.HALF, axis, Which.R2) > 0;
            boolean summed = marks.has(Mark.HALVES) && marks.arrived(Highlight.Topic.COMBINED, axis) > 0;
            boolean distance = marks.has(Mark.DISTANCE) && marks.arrived(Highlight.Topic.OFFSET, axis) > 0;
            if (marks.has(Mark.CENTERS) && marks.arrived(Highlight.Topic.CENTER, axis, Which.R2) > 0) {
                parts.add(Message.of(
                        "stage.centers",
                        Message.slug(axis),
                        intervals.r1().center(),
                        intervals.r2().center()));
            }
            if (summed) {
                parts.add(axis.message(
                        "stage.halves.", intervals.r1().half(), intervals.r2().half(), intervals.combinedHalves()));
            }
            if ((marks.has(Mark.BARS) || marks.has(Mark.HALVES)) && halves && !summed) {
                parts.add(Message.of(
                        "stage.bars",
                        Message.slug(axis),
                        intervals.r1().half(),
                        intervals.r2().half()));
            }
            if (distance) {
                parts.add(
                        Message.of("sentence", Message.of("stage.named", names.distance(axis), intervals.distance())));
            }
            if (marks.has(Mark.SIGN) && distance) {
                parts.add(Message.of(
                        "sentence", Message.of("stage.named", names.offset(axis), names.offsetOf(intervals, axis))));
            }
        }
        for (StrayValue stray : marks.highlight().strays()) {
            parts.add(Message.of("sentence", Message.of("stage.named", stray.code(), stray.value())));
        }
        if (marks.has(Mark.CONTACT) && marks.verdictArrived() > 0) {
            parts.add(Message.of("sentence", scene.contact().word()));
        }
        if (marks.has(Mark.PUSH)) {
            scene.pushOut()
                    .ifPresent(push -> parts.add(
                            Message.of("stage.push.description", push.distance(), Message.slug(push.axis()))));
        }
        return parts;
    }
}
