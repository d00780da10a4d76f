package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Push;
import hitboxlab.geometry.Scene;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/** How two overlapping rectangles are parted: both depths with their working, and the shorter way out. */
public final class PushWords {
    private PushWords() {}

    public static List<Message> of(Scene scene, Push push) {
        IntervalPair x = scene.along(Axis.X);
        IntervalPair y = scene.along(Axis.Y);
        return List.of(
                Message.of(
                        "push.depths",
                        x.combinedHalves(),
                        x.distance(),
                        x.depth(),
                        y.combinedHalves(),
                        y.distance(),
                        y.depth()),
                Message.of(
                        x.depth().compareTo(y.depth()) == 0 ? "push.tie" : "push.shorter",
                        Message.of(
                                "push.side." + Message.slug(push.side()),
                                push.distance().abs())));
    }

    /** As one note. Empty unless they overlap. */
    public static Optional<Message> inFull(Scene scene) {
        return scene.pushOut()
                .map(push -> Message.of("push.lines", of(scene, push).toArray()));
    }
}
