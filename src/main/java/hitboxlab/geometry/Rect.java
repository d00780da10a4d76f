package hitboxlab.geometry;

import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A corner and a size, kept as given: a negative size stays negative, and only {@link #span} flips it.
 * Trailing zeros are dropped, so that 2.0 equals 2.
 */
public record Rect(BigDecimal x, BigDecimal y, BigDecimal width, BigDecimal height) {
    public Rect {
        x = x.stripTrailingZeros();
        y = y.stripTrailingZeros();
        width = width.stripTrailingZeros();
        height = height.stripTrailingZeros();
    }

    public static Rect of(long x, long y, long width, long height) {
        return new Rect(
                BigDecimal.valueOf(x), BigDecimal.valueOf(y), BigDecimal.valueOf(width), BigDecimal.valueOf(height));
    }

    public BigDecimal position(Axis axis) {
        return axis.pick(x, y);
    }

    public BigDecimal size(Axis axis) {
        return axis.pick(width, height);
    }

    /** What a program takes for the right or bottom edge. With a negative size it is the left or top one. */
    public BigDecimal far(Axis axis) {
        return position(axis).add(size(axis));
    }

    public Interval span(Axis axis) {
        return Interval.between(position(axis), far(axis));
    }

    public Rect with(Axis axis, BigDecimal position, BigDecimal size) {
        return axis == Axis.X ? new Rect(position, y, size, height) : new Rect(x, position, width, size);
    }

    /** Covers the span, and stays flipped if it was. */
    public Rect withSpan(Axis axis, Interval span) {
        return isFlipped(axis) ? with(axis, span.high(), span.size().negate()) : with(axis, span.low(), span.size());
    }

    public Rect moved(Axis axis, BigDecimal distance) {
        return with(axis, position(axis).add(distance), size(axis));
    }

    public boolean isFlipped(Axis axis) {
        return size(axis).signum() < 0;
    }

    public boolean hasEvenSizes() {
        BigDecimal two = BigDecimal.valueOf(2);
        return width.remainder(two).signum() == 0 && height.remainder(two).signum() == 0;
    }

    /** With the fractions of all four numbers cut off, as when they are stored in ints. */
    public Rect cutToWhole() {
        return new Rect(
                x.setScale(0, RoundingMode.DOWN),
                y.setScale(0, RoundingMode.DOWN),
                width.setScale(0, RoundingMode.DOWN),
                height.setScale(0, RoundingMode.DOWN));
    }

    /** For whole sizes that are not negative. */
    public Rect grownToEvenSizes() {
        BigDecimal two = BigDecimal.valueOf(2);
        return new Rect(x, y, width.add(width.remainder(two)), height.add(height.remainder(two)));
    }

    public boolean isEmpty() {
        return width.signum() == 0 || height.signum() == 0;
    }

    public List<BigDecimal> numbers() {
        return List.of(x, y, width, height);
    }

    public boolean withinLimits() {
        return numbers().stream().allMatch(Decimals::withinLimits);
    }

    /** Written by hand because Java sets up a record's own equals on first use, which adds about 5% to the start. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rect rect
                && x.equals(rect.x)
                && y.equals(rect.y)
                && width.equals(rect.width)
                && height.equals(rect.height);
    }

    @Override
    public int hashCode() {
        return numbers().hashCode();
    }
}
