package hitboxlab.check.recognize;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Operator;
import hitboxlab.steps.Measurement;
import hitboxlab.steps.Stop;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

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

    /** A comparison asks the question whose leeway is in proportion to the difference of its sides, on every trial. */
    static Optional<AxisQuestion> askedAt(Stop stop, Trials trials) {
        if (!(stop.expression() instanceof Expression.Chain chain)
                || chain.links().size() != 1
                || !chain.links().get(0).operator().orders()) {
            return Optional.empty();
        }
        int greater = chain.links().get(0).operator().wantsLeftGreater() ? 0 : 1;
        // The margin is positive where the comparison is true.
        Series margin = trials.of(stop.visit(), chain.parts().get(greater).range())
                .minus(trials.of(stop.visit(), chain.parts().get(1 - greater).range()));
        for (Kind kind : margin.isTelling() ? List.of(Kind.values()) : List.<Kind>of()) {
            for (Axis axis : Axis.values()) {
                AxisQuestion asked = new AxisQuestion(kind, axis, false);
                Optional<Series.Line> line = kind == Kind.SHARES
                        ? margin.signs()
                                .against(scene ->
                                        BigDecimal.valueOf(asked.leeway(scene).signum()))
                        : margin.against(asked::leeway);
                if (line.isPresent() && line.get().isProportion()) {
                    return Optional.of(new AxisQuestion(kind, axis, line.get().slope() < 0));
                }
            }
        }
        return Optional.empty();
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
