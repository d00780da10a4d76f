package hitboxlab.check.recognize;

import hitboxlab.geometry.Which;
import hitboxlab.lang.syntax.Comparisons;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Operator;
import java.util.List;
import java.util.Optional;

/**
 * What was recognized at a stop. The value is there if the whole stop is one term, and the sides are there if it
 * compares two terms. The terms are all that it uses.
 */
public record StopMeaning(
        Stop stop, Optional<Term> value, Optional<AxisQuestion> question, List<Term> sides, List<Term> terms) {

    /** What it asks, or else what it would ask if its two sides were the edges that they were meant to be. */
    public Optional<AxisQuestion> intendedQuestion() {
        List<Measurement> edges =
                sides.stream().flatMap(side -> side.measurement().stream()).toList();
        Optional<Operator> operator = link().map(Expression.Link::operator).filter(Operator::orders);
        if (question.isPresent() || operator.isEmpty() || !Measurement.areFacingEdges(edges)) {
            return question;
        }
        int far = edges.get(0).kind() == Measurement.Kind.FAR ? 0 : 1;
        return Optional.of(new AxisQuestion(
                edges.get(far).which() == Which.R1 ? AxisQuestion.Kind.REACHES : AxisQuestion.Kind.NOT_PAST,
                edges.get(far).axis(),
                operator.get().wantsLeftGreater() == (far == 1)));
    }

    /** For a stop that is one comparison. */
    public Optional<Expression.Link> link() {
        return stop.expression() instanceof Expression.Chain chain
                        && Comparisons.isOne(chain)
                        && chain.links().size() == 1
                ? Optional.of(chain.links().get(0))
                : Optional.empty();
    }
}
