package hitboxlab.check.recognize;

import hitboxlab.geometry.Axis;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.syntax.Comparisons;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.steps.Measurement;
import hitboxlab.steps.Stop;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the terms of each stop. Stray places are looked for only in a function that gives wrong answers. */
final class Terms {
    private final Trials trials;
    private final String source;
    private final Set<Axis> doubtfulAxes;

    /** What the stray places that were compared with an edge must have been meant to be. */
    private final Map<NearMiss, Measurement> meant = new HashMap<>();

    Terms(Trials trials, String source, Set<Axis> doubtfulAxes) {
        this.trials = trials;
        this.source = source;
        this.doubtfulAxes = doubtfulAxes;
    }

    /** Only a far edge of one rectangle against the near edge of the other shows what both sides were meant to be. */
    void learnFrom(Stop comparison) {
        List<NearMiss> sides = sidesOf(comparison).stream()
                .flatMap(side -> NearMiss.of(trials.of(comparison.visit(), side.range())).stream())
                .toList();
        List<Measurement> edges =
                sides.stream().flatMap(side -> side.nearest().stream()).toList();
        if (Measurement.areFacingEdges(edges)) {
            meant.put(sides.get(0), edges.get(0));
            meant.put(sides.get(1), edges.get(1));
        }
    }

    StopMeaning at(Stop stop, Optional<AxisQuestion> question) {
        // However a recognized question arranges its terms, none of them is out of place.
        boolean mayStray = question.isEmpty();
        Optional<Term> value = term(stop.visit(), stop.range(), stop.expression(), mayStray);
        List<Term> sides = sidesOf(stop).stream()
                .flatMap(side -> term(stop.visit(), side.range(), side, mayStray).stream())
                .toList();
        List<Term> terms = value.map(List::of)
                .orElseGet(
                        () -> inside(stop.visit(), stop.expression(), mayStray).toList());
        return new StopMeaning(stop, value, question, sides.size() == 2 ? sides : List.of(), terms);
    }

    private static List<Expression> sidesOf(Stop stop) {
        List<Expression> parts = stop.expression().parts();
        return Comparisons.isOne(stop.expression()) && parts.size() == 2 ? parts : List.of();
    }

    /** The largest terms, apart from those of the comparisons inside it, which have stops of their own. */
    private Stream<Term> inside(String visit, Expression expression, boolean mayStray) {
        return expression.parts().stream()
                .filter(part -> !Comparisons.isOne(part))
                .flatMap(part -> term(visit, part.range(), part, mayStray)
                        .map(Stream::of)
                        .orElseGet(() -> inside(visit, part, mayStray)));
    }

    private Optional<Term> term(String visit, SourceRange range, Expression written, boolean mayStray) {
        Series series = trials.of(visit, range);
        Trace.Place place = Trace.Place.of(visit, range);
        Optional<Measurement> exact = series.measurement();
        if (exact.isPresent()) {
            return Optional.of(new Term(place, codeOf(written), exact.get().axis(), exact, true));
        } else if (!mayStray || doubtfulAxes.isEmpty()) {
            return Optional.empty();
        }
        return NearMiss.of(series)
                .filter(miss -> doubtfulAxes.contains(miss.axis()))
                .map(miss -> new Term(place, codeOf(written), miss.axis(), meantBy(miss), false));
    }

    private Optional<Measurement> meantBy(NearMiss miss) {
        return Optional.ofNullable(meant.get(miss))
                .or(() -> miss.nearest().filter(nearest -> nearest.kind() == Measurement.Kind.CENTER));
    }

    private String codeOf(Expression expression) {
        return expression instanceof Expression.Group group
                ? codeOf(group.inner())
                : expression.range().in(source).strip().replaceAll("\\s+", " ");
    }
}
