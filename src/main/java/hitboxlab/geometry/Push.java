package hitboxlab.geometry;

import java.math.BigDecimal;

/** A signed move of r1 along one axis. */
public record Push(Axis axis, BigDecimal distance) {}
