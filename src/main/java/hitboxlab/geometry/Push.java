package hitboxlab.geometry;

import java.math.BigDecimal;

/** A signed move of r1 along one axis. */
public record Push(Axis axis, BigDecimal distance) {
    public enum Side {
        LEFT,
        RIGHT,
        TOP,
        BOTTOM
    }

    /** The side of r2 by which r1 leaves. */
    public Side side() {
        return distance.signum() < 0 ? axis.pick(Side.LEFT, Side.TOP) : axis.pick(Side.RIGHT, Side.BOTTOM);
    }

    public BigDecimal along(Axis other) {
        return other == axis ? distance : BigDecimal.ZERO;
    }
}
