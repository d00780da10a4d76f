package hitboxlab.geometry;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** When a moving r1 first overlaps a still r2. Times are exact fractions until the last moment. */
public final class Sweep {
    private static final int PLACES = 9;

    /** The denominator is positive. */
    private record Time(BigDecimal numerator, BigDecimal denominator) {
        BigDecimal rounded() {
            return numerator.divide(denominator, PLACES, RoundingMode.HALF_UP);
        }

        boolean isBefore(Time other) {
            return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator)) < 0;
        }
    }

    private Sweep() {}

    /**
     * The time from 0 to 1 at which the overlap begins, to nine places. Sliding along an edge, grazing a
     * corner and arriving exactly at 1 are misses.
     */
    public static Optional<BigDecimal> firstOverlap(Scene start, BigDecimal dx, BigDecimal dy) {
        return overlap(start, dx, dy, List.of(Axis.values())).map(Interval::low);
    }

    /** The times from 0 to 1 at which they overlap on all of these axes. */
    public static Optional<Interval> overlap(Scene start, BigDecimal dx, BigDecimal dy, List<Axis> axes) {
        Time begins = new Time(BigDecimal.ZERO, BigDecimal.ONE);
        Time ends = new Time(BigDecimal.ONE, BigDecimal.ONE);
        for (Axis axis : axes) {
            IntervalPair intervals = start.along(axis);
            BigDecimal move = axis.pick(dx, dy);
            if (move.signum() == 0) {
                if (intervals.contact() != Contact.OVERLAPPING) {
                    return Optional.empty();
                }
                continue;
            }
            BigDecimal ahead = move.signum() > 0 ? intervals.offset().negate() : intervals.offset();
            Time enters = new Time(ahead.subtract(intervals.combinedHalves()), move.abs());
            Time leaves = new Time(ahead.add(intervals.combinedHalves()), move.abs());
            begins = begins.isBefore(enters) ? enters : begins;
            ends = leaves.isBefore(ends) ? leaves : ends;
        }
        return begins.isBefore(ends) ? Optional.of(new Interval(begins.rounded(), ends.rounded())) : Optional.empty();
    }
}
