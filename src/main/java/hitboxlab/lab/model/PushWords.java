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
                Message.of(x.depth().compareTo(y.depth()) == 0 ? "push.tie" : "push.shorter", wayOut(scene, push)));
    }

    /** With the centers level, neither side was hit rather than the other. */
    private static Message wayOut(Scene scene, Push push) {
        return scene.along(push.axis()).distance().signum() == 0
                ? Message.of(
                        push.axis().pick("push.level.x", "push.level.y"),
                        push.distance().abs())
                : Message.of(
                        "push.side." + Message.slug(push.side()),
                        push.distance().abs());
    }

    /** As one note. Empty unless they overlap. */
    public static Optional<Message> inFull(Scene scene) {
        return scene.pushOut()
                .map(push -> Message.of("push.lines", of(scene, push).toArray()));
    }
}
