package hitboxlab.steps;

import static java.util.Objects.requireNonNull;

import hitboxlab.lang.run.Trace;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Comparisons;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Patterns;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A place where stepping stops: a statement, or one of the comparisons inside it. A helper or a loop has a stop for
 * each visit.
 */
public record Stop(Statement statement, Optional<Expression.Chain> comparison, String visit) {
    public static Stop at(Statement statement) {
        return new Stop(statement, Optional.empty(), "");
    }

    /** The comparisons of a statement and then the statement itself. One that is only a comparison is one stop. */
    public static List<Stop> allOf(Statement statement, CodeLanguage language, String visit) {
        Stop whole = new Stop(statement, Optional.empty(), visit);
        List<Stop> stops = new ArrayList<>();
        for (Expression.Chain comparison : Comparisons.in(requireNonNull(statement.expression()), language)) {
            if (!comparison.range().equals(whole.expression().range())) {
                stops.add(new Stop(statement, Optional.of(comparison), visit));
            }
        }
        stops.add(whole);
        return stops;
    }

    public Stop on(String otherVisit) {
        return new Stop(statement, comparison, otherVisit);
    }

    public SourceRange range() {
        return comparison.map(Expression.Chain::range).orElse(statement.range());
    }

    public Trace.Place place() {
        return Trace.Place.of(visit, range());
    }

    /** What it works out, without its variable or any brackets round the whole. */
    public Expression expression() {
        Expression stored = Patterns.valueOf(statement);
        Expression expression = comparison.isPresent()
                ? comparison.get()
                : stored == null ? requireNonNull(statement.expression()) : stored;
        while (expression instanceof Expression.Group group) {
            expression = group.inner();
        }
        return expression;
    }

    /** The variable that gets its value, if there is just one. */
    public Optional<String> variable() {
        return comparison.isEmpty() && Patterns.targetOf(statement) instanceof Expression.Name name
                ? Optional.of(name.name())
                : Optional.empty();
    }
}
