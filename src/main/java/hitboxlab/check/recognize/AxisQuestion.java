package hitboxlab.check.recognize;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.syntax.Operator;
import hitboxlab.steps.Measurement;
import java.math.BigDecimal;

/**
 * What a comparison asks about one axis, however its terms are arranged. One that asks for a gap is true where the
 * usual form is false.
 */
public record AxisQuestion(Kind kind, Axis axis, boolean asksForGap) {
    public enum Kind {
        /** r1's far edge against r2's near one. */
        REACHES,
        /** r1's near edge against r2's far one. */
        NOT_PAST,
        /** The distance between the centers against the combined half size. */
        COMPARE,
        /** Any other comparison that tells overlap from a gap on both sides at once. */
        SHARES
    }

    /** Positive where the rectangles pass this question, zero where edges meet, and negative across a gap. */
    public BigDecimal leeway(Scene scene) {
        return switch (kind) {
            case REACHES -> scene.r1().far(axis).subtract(scene.r2().position(axis));
            case NOT_PAST -> scene.r2().far(axis).subtract(scene.r1().position(axis));
            case COMPARE, SHARES ->
                Measurement.ofBoth(Measurement.Kind.DEPTH, axis).in(scene);
        };
    }

    /** Whether the comparison should be true on the scene. */
    public boolean answerOn(Scene scene, Operator operator) {
        int sign = leeway(scene).signum();
        return sign == 0 ? operator == Operator.AT_MOST || operator == Operator.AT_LEAST : (sign < 0) == asksForGap;
    }

    public boolean coversBothSides() {
        return kind == Kind.COMPARE || kind == Kind.SHARES;
    }
}
