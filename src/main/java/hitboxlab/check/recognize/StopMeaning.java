package hitboxlab.check.recognize;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Comparisons;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Operator;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.Measurement;
import hitboxlab.steps.Names;
import hitboxlab.steps.Stop;
import hitboxlab.steps.StrayValue;
import hitboxlab.steps.Walk;
import java.util.ArrayList;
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

    Highlight highlight(Names names) {
        List<Measurement> uses =
                terms.stream().flatMap(term -> term.measurement().stream()).toList();
        if (question.isPresent()) {
            Highlight.Topic topic = switch (question.get().kind()) {
                case REACHES -> Highlight.Topic.REACHES;
                case NOT_PAST -> Highlight.Topic.NOT_PAST;
                case COMPARE, SHARES -> Highlight.Topic.COMPARE;
            };
            return new Highlight(topic, question.get().axis(), Which.R1, uses, List.of(), names);
        }
        Optional<Measurement> whole = value.flatMap(Term::measurement);
        return new Highlight(
                whole.map(measurement -> topicOf(measurement.kind())).orElse(Highlight.Topic.NOTHING),
                terms.stream().map(Term::axis).findFirst().orElse(Axis.X),
                whole.map(Measurement::which).orElse(Which.R1),
                uses,
                List.of(),
                names);
    }

    private static Highlight.Topic topicOf(Measurement.Kind kind) {
        return switch (kind) {
            case NEAR -> Highlight.Topic.NEAR;
            case FAR -> Highlight.Topic.FAR;
            case CENTER -> Highlight.Topic.CENTER;
            case HALF -> Highlight.Topic.HALF;
            case OFFSET -> Highlight.Topic.OFFSET;
            case COMBINED -> Highlight.Topic.COMBINED;
            case DISTANCE, DEPTH, SHARED, CORNERS -> Highlight.Topic.NOTHING;
        };
    }

    /** The terms whose values on the walk's scene are not what the picture shows. */
    List<StrayValue> straysOn(Walk walk) {
        List<StrayValue> strays = new ArrayList<>();
        for (Term term : terms) {
            Optional<Trace.Part> part = walk.trace().partAt(term.place());
            if (part.isPresent()
                    && part.get().value() instanceof Value.Quantity found
                    && term.measurement()
                            .filter(meant -> meant.in(walk.scene()).compareTo(found.number()) == 0)
                            .isEmpty()) {
                strays.add(new StrayValue(term.code(), term.axis(), found.number(), term.measurement()));
            }
        }
        return strays;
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
