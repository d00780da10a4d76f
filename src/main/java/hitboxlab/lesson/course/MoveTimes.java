package hitboxlab.lesson.course;

import hitboxlab.games.squids.Crossing;
import hitboxlab.games.world.Detection;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Sweep;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** When each axis overlaps during a move, from 0 to 1, and when both do. A stretch is empty if there is no such time. */
public record MoveTimes(Optional<Interval> x, Optional<Interval> y, Optional<Interval> both) {
    private static final int PLACES = 2;

    static MoveTimes of(Scene start, BigDecimal dx, BigDecimal dy) {
        return new MoveTimes(
                Sweep.overlap(start, dx, dy, List.of(Axis.X)),
                Sweep.overlap(start, dx, dy, List.of(Axis.Y)),
                Sweep.overlap(start, dx, dy, List.of(Axis.values())));
    }

    /** The times are those of a laser that went through a squid in this frame, if one did. */
    public static Optional<MoveTimes> in(Detection detection) {
        for (Detection.Remark remark : detection.remarks()) {
            if (remark instanceof Crossing crossing) {
                return Optional.of(of(crossing.start(), crossing.move(Axis.X), crossing.move(Axis.Y)));
            }
        }
        return Optional.empty();
    }

    public static BigDecimal rounded(BigDecimal time) {
        return time.setScale(PLACES, RoundingMode.HALF_UP);
    }
}
