package hitboxlab.geometry;

import java.math.BigDecimal;

/** What a rectangle covers on one axis; low is never above high. */
public record Interval(BigDecimal low, BigDecimal high) {
    private static final BigDecimal HALF = new BigDecimal("0.5");

    public static Interval between(BigDecimal a, BigDecimal b) {
        return new Interval(a.min(b), a.max(b));
    }

    public BigDecimal size() {
        return high.subtract(low);
    }

    public BigDecimal half() {
        return size().multiply(HALF);
    }

    public BigDecimal center() {
        return low.add(half());
    }

    public Interval union(Interval other) {
        return new Interval(low.min(other.low), high.max(other.high));
    }
}
