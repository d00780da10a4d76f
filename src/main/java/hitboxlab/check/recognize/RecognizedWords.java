package hitboxlab.check.recognize;

import hitboxlab.check.Convention;
import hitboxlab.check.bind.BoundTest;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Comparisons;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Operator;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.Measurement;
import hitboxlab.steps.StrayValue;
import hitboxlab.steps.TaggedWords;
import hitboxlab.steps.Walk;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * The title and the sentence of a step in a learner's code. A sentence about the picture is used only if the code's
 * values agree with the picture on this very scene.
 */
record RecognizedWords(BoundTest test, Walk walk, StopMeaning meaning, Highlight highlight) {
    Message title() {
        Optional<AxisQuestion> question = meaning.intendedQuestion();
        if (question.isPresent()) {
            return titleOf(question.get());
        } else if (highlight.topic() != Highlight.Topic.NOTHING) {
            return TaggedWords.title(asSaid());
        } else if (measured().isPresent()) {
            return highlight
                    .axis()
                    .message("step.own.title." + Message.slug(measured().get().kind()) + ".");
        } else if (Comparisons.isOne(meaning.stop().expression())) {
            return Message.of("step.own.comparison");
        }
        boolean inHelper =
                !test.reading().entry().range().contains(meaning.stop().range());
        return inHelper && walk.kind() == Walk.Kind.RETURN
                ? Message.of("step.own.helper")
                : walk.kind().title();
    }

    private Message titleOf(AxisQuestion question) {
        boolean reaches = (question.kind() == AxisQuestion.Kind.REACHES) != isUpsideDown();
        String kind = question.coversBothSides() ? "compare" : reaches ? "reaches" : "not-past";
        return question.axis()
                .message(
                        (question.asksForGap() ? "step.own.gap." : "step.title.") + kind + ".",
                        highlight.names().inASentence(Which.R1),
                        highlight.names().inASentence(Which.R2));
    }

    private boolean isUpsideDown() {
        return highlight.names().isUpsideDown(highlight.axis());
    }

    private Highlight asSaid() {
        return isUpsideDown() ? highlight.upsideDown() : highlight;
    }

    Message sentence(Value value) {
        return ofPicture(value)
                .map(said -> isUpsideDown() ? both(said, Message.of("step.own.y-up")) : said)
                .orElseGet(this::ofCode);
    }

    private Optional<Message> ofPicture(Value value) {
        Scene scene = walk.scene();
        List<StrayValue> strays = meaning.straysOn(walk);
        Optional<Term> lucky =
                meaning.terms().stream().filter(term -> !term.isExact()).findFirst();
        boolean recognized = meaning.question().isPresent()
                || measured().isPresent()
                || !meaning.sides().isEmpty();
        if ((recognized || lucky.isPresent()) && scene.isFlipped(highlight.axis())) {
            return Optional.of(Message.of("step.says.flipped"));
        } else if (!strays.isEmpty()) {
            return Optional.of(strays.get(0).sentence(highlight.names(), scene));
        } else if (lucky.filter(term -> walk.trace().partAt(term.place()).isPresent())
                .flatMap(Term::measurement)
                .isPresent()) {
            return Optional.of(
                    Message.of("step.own.lucky", BadInput.quote(lucky.get().code(), 40), describe(lucky.get())));
        } else if (meaning.question().isPresent()) {
            return Optional.of(ofQuestion(meaning.question().get(), value));
        } else if (measured().isPresent()) {
            return Optional.of(ofMeasurement(measured().get()));
        }
        return meaning.sides().isEmpty() ? Optional.empty() : Optional.of(ofSides());
    }

    private Message ofQuestion(AxisQuestion question, Value value) {
        Expression.Link link = meaning.link().orElseThrow();
        if (value.holds() != question.answerOn(walk.scene(), link.operator())) {
            return Message.of("step.own.differs");
        }
        Message whenEqual = Message.of(
                value.holds() ? "step.accepts" : "step.refuses", link.symbol().text());
        if (question.coversBothSides()) {
            String contact = Message.slug(walk.scene().along(question.axis()).contact());
            return question.axis()
                    .message("step.own." + Message.slug(question.kind()) + "." + contact + ".", whenEqual);
        }
        Message edges =
                TaggedWords.ofEdges(asSaid(), question.leeway(walk.scene()).signum(), whenEqual);
        return meaning.sides().stream()
                        .flatMap(side -> side.measurement().stream())
                        .anyMatch(side -> side.kind() == Measurement.Kind.OFFSET)
                ? both(Message.of("step.own.signed"), edges)
                : edges;
    }

    private Message ofMeasurement(Measurement measurement) {
        if (highlight.topic() == Highlight.Topic.NOTHING) {
            return Message.of("step.own.says." + Message.slug(measurement.kind()));
        } else if (measurement.kind() == Measurement.Kind.OFFSET && !isUpsideDown()) {
            Message name = meaning.stop()
                    .variable()
                    .map(variable -> Message.of("verbatim", BadInput.quote(variable)))
                    .orElse(Message.of("step.own.this"));
            return TaggedWords.ofOffset(highlight, measurement.in(walk.scene()), name);
        }
        // The built-in sentences about edges and centers take x, y for the top-left corner.
        return isUpsideDown() || (measurement.isPlace() && !convention().equals(Convention.USUAL))
                ? Message.of("step.own.is", highlight.names().describe(measurement))
                : TaggedWords.ofMeasurement(highlight);
    }

    private Message ofSides() {
        Term left = meaning.sides().get(0);
        Term right = meaning.sides().get(1);
        Message compares = Message.of("step.own.compares", describe(left), describe(right));
        return left.axis() == right.axis() || test.seemsRight()
                ? compares
                : both(compares, Message.of("step.own.across-axes"));
    }

    private Message describe(Term term) {
        return term.measurement()
                .map(highlight.names()::describe)
                .orElse(Message.of("verbatim", BadInput.quote(term.code(), 40)));
    }

    /** What the language does here, for a step that says nothing of the picture. */
    private Message ofCode() {
        Expression expression = meaning.stop().expression();
        if (meaning.stop().comparison().isPresent()) {
            return Message.of("step.own.part");
        } else if (expression instanceof Expression.Unary unary && unary.sign() == Expression.Sign.NOT) {
            return both(
                    Message.of("step.own.not", unary.symbol().text()),
                    walk.kind().sentence());
        } else if (expression instanceof Expression.Chain chain) {
            Expression.Link link = chain.links().get(0);
            if (link.operator() == Operator.AND || link.operator() == Operator.OR) {
                String key = link.operator() == Operator.AND ? "step.own.and" : "step.own.or";
                return both(Message.of(key, link.symbol().text()), walk.kind().sentence());
            }
        }
        return walk.kind().sentence();
    }

    private Optional<Measurement> measured() {
        return meaning.value().flatMap(Term::measurement);
    }

    private Convention convention() {
        return test.reading().convention();
    }

    private static Message both(Message first, Message second) {
        return Message.of("two-sentences", first, second);
    }
}
