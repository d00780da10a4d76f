package hitboxlab.recording.replay;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Push;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.recording.Frame;
import hitboxlab.recording.Situation;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One moment of a frame: where the player is now, and the wall that matters there. If it has just been put back, the
 * picture has the place from which.
 */
public record FramePicture(Situation situation, Rect now, Optional<Rect> wall, Optional<Rect> pushedFrom) {
    /** The frame as a whole: from where the player wanted to go to where it ended. */
    public static FramePicture ofFrame(Frame move) {
        Situation given = move.situation();
        Rect end = move.after().box();
        Optional<Rect> pushedFrom = Optional.of(given.wanted())
                .filter(wanted -> !wanted.equals(end) && move.fault().isEmpty());
        return new FramePicture(given, end, overlapped(given.wanted(), given.walls()), pushedFrom);
    }

    public FramePicture against(Optional<Rect> other) {
        return new FramePicture(situation, now, other, pushedFrom);
    }

    /** The wall that a box is deepest in. */
    static Optional<Rect> overlapped(Rect box, List<Rect> walls) {
        return walls.stream()
                .filter(wall -> depth(box, wall).signum() > 0)
                .max(Comparator.comparing(wall -> depth(box, wall)));
    }

    /** On the axis with the shorter way out. Negative if they are apart. */
    public static BigDecimal depth(Rect box, Rect wall) {
        Scene pair = new Scene(box, wall);
        return pair.along(pair.axisOfWidestGap()).depth();
    }

    /** The parts of walls that the player is in, or was in before it was put back. */
    List<Rect> overlaps() {
        Rect box = pushedFrom.orElse(now);
        return situation.walls().stream()
                .filter(each -> depth(box, each).signum() > 0)
                .map(each -> {
                    Scene pair = new Scene(box, each);
                    return box.withSpan(Axis.X, pair.along(Axis.X).middle())
                            .withSpan(Axis.Y, pair.along(Axis.Y).middle());
                })
                .toList();
    }

    /** One for each axis on which it was put back. */
    public List<Push> pushes() {
        return pushedFrom.stream()
                .flatMap(from -> Stream.of(Axis.values())
                        .map(axis -> new Push(axis, now.position(axis).subtract(from.position(axis)))))
                .filter(push -> push.distance().signum() != 0)
                .toList();
    }
}
