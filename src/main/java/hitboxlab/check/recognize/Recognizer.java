package hitboxlab.check.recognize;

import hitboxlab.geometry.Axis;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.steps.Measurement;
import hitboxlab.steps.Stop;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** Matches the series of an expression against the measurements, and that of a comparison against the questions. */
final class Recognizer {
    private static final List<Measurement> MEASUREMENTS = Measurement.all();

    private final Trials trials;

    Recognizer(Trials trials) {
        this.trials = trials;
    }

    static Optional<Measurement> measurement(Series series) {
        if (!series.isTelling()) {
            return Optional.empty();
        }
        List<Measurement> matches =
                MEASUREMENTS.stream().filter(each -> series.isAlways(each::in)).toList();
        // Where the code takes every rectangle for a square, one size is both the half-width and the half-height.
        boolean ambiguousSize = matches.size() > 1
                && EnumSet.of(Measurement.Kind.HALF, Measurement.Kind.COMBINED)
                        .contains(matches.get(0).kind());
        return ambiguousSize ? Optional.empty() : matches.stream().findFirst();
    }

    Optional<AxisQuestion> question(Stop stop) {
        if (!(stop.expression() instanceof Expression.Chain chain)
                || chain.links().size() != 1
                || !chain.links().get(0).operator().orders()) {
            return Optional.empty();
        }
        int greater = chain.links().get(0).operator().wantsLeftGreater() ? 0 : 1;
        // Positive where the comparison is true.
        Series margin = trials.of(stop.visit(), chain.parts().get(greater).range())
                .minus(trials.of(stop.visit(), chain.parts().get(1 - greater).range()));
        if (!margin.isTelling()) {
            return Optional.empty();
        }
        for (AxisQuestion.Kind kind : AxisQuestion.Kind.values()) {
            for (Axis axis : Axis.values()) {
                Optional<Series.Line> line = follows(margin, new AxisQuestion(kind, axis, false));
                if (line.isPresent()) {
                    return Optional.of(new AxisQuestion(kind, axis, line.get().slope() < 0));
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Series.Line> follows(Series margin, AxisQuestion question) {
        Optional<Series.Line> line = question.kind() == AxisQuestion.Kind.SHARES
                ? margin.signs()
                        .against(scene ->
                                BigDecimal.valueOf(question.leeway(scene).signum()))
                : margin.against(question::leeway);
        return line.filter(Series.Line::isProportion);
    }
}
