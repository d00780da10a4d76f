package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Where a drag leaves the scene: whole grid steps from where it began, unless an edge of the other one is near. */
record Drag(Scene start, Grip grip, BigDecimal step, boolean snapping) {
    /**
     * How near an edge must be to snap, in grid steps. It is more than half a step, so that an edge wins against the
     * nearest grid line, and less than one, so that every grid line can still be reached.
     */
    private static final BigDecimal SNAP_REACH = new BigDecimal("0.7");

    Scene by(BigDecimal dx, BigDecimal dy) {
        return start.with(grip.which(), along(Axis.Y, dy, along(Axis.X, dx, start.get(grip.which()))));
    }

    private Rect along(Axis axis, BigDecimal pointer, Rect rect) {
        Interval span = rect.span(axis);
        // A handle stops short of the opposite edge: flipping or emptying a rectangle is left to typing.
        BigDecimal leftOver = span.size().remainder(step);
        BigDecimal smallest = leftOver.signum() == 0 ? step.min(span.size()) : leftOver;
        return switch (grip.on(axis)) {
            case NONE -> rect;
            case WHOLE -> rect.moved(axis, travel(axis, pointer, span.low(), span.high()));
            case LOW -> {
                BigDecimal low = span.low().add(travel(axis, pointer, span.low()));
                yield rect.withSpan(
                        axis,
                        new Interval(
                                low.compareTo(span.high()) < 0
                                        ? low
                                        : span.high().subtract(smallest),
                                span.high()));
            }
            case HIGH -> {
                BigDecimal high = span.high().add(travel(axis, pointer, span.high()));
                yield rect.withSpan(
                        axis,
                        new Interval(
                                span.low(),
                                high.compareTo(span.low()) > 0
                                        ? high
                                        : span.low().add(smallest)));
            }
        };
    }

    private BigDecimal travel(Axis axis, BigDecimal pointer, BigDecimal... movingEdges) {
        BigDecimal best = pointer.divide(step, 0, RoundingMode.HALF_UP).multiply(step);
        if (!snapping) {
            return best;
        }
        // An edge must be nearer than the starting place too, or a sideways drag would jump up or down.
        BigDecimal nearest = step.multiply(SNAP_REACH).min(pointer.abs());
        Interval other = start.get(grip.which().other()).span(axis);
        for (BigDecimal edge : movingEdges) {
            for (BigDecimal target : List.of(other.low(), other.high())) {
                BigDecimal snapped = target.subtract(edge);
                BigDecimal miss = snapped.subtract(pointer).abs();
                if (miss.compareTo(nearest) < 0) {
                    nearest = miss;
                    best = snapped;
                }
            }
        }
        return best;
    }
}
