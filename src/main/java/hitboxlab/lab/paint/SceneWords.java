package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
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

    /** Such as "right1 = 13". */
    public static Message edge(Rect rect, Axis axis, Which which, boolean far, Names names) {
        return Message.of("stage.named", names.edge(axis, which, far), far ? rect.far(axis) : rect.position(axis));
    }

    public static List<Message> describe(Scene scene, Marks marks) {
        List<Message> parts = new ArrayList<>(List.of(rect(scene, Which.R1), rect(scene, Which.R2)));
        for (Axis axis : marks.axes()) {
            IntervalPair intervals = scene.along(axis);
            if (marks.has(Mark.CENTERS)) {
                parts.add(Message.of(
                        "stage.centers",
                        Message.slug(axis),
                        intervals.r1().center(),
                        intervals.r2().center()));
            }
            if (marks.has(Mark.HALVES, axis)) {
                parts.add(axis.message(
                        "stage.halves.", intervals.r1().half(), intervals.r2().half(), intervals.combinedHalves()));
            }
            if (marks.has(Mark.BARS, axis) && !marks.has(Mark.HALVES, axis)) {
                parts.add(Message.of(
                        "stage.bars",
                        Message.slug(axis),
                        intervals.r1().half(),
                        intervals.r2().half()));
            }
            if (marks.has(Mark.DISTANCE, axis)) {
                parts.add(Message.of("sentence", axis.message("distance.", intervals.distance())));
            }
            if (marks.has(Mark.SIGN) && marks.has(Mark.DISTANCE, axis)) {
                parts.add(Message.of("sentence", axis.message("offset.", intervals.offset())));
            }
        }
        for (StrayValue stray : marks.highlight().strays()) {
            parts.add(Message.of("sentence", Message.of("stage.named", stray.code(), stray.value())));
        }
        if (marks.has(Mark.CONTACT)) {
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
