package hitboxlab.lab.model;

import hitboxlab.check.Convention;
import hitboxlab.check.recognize.AxisQuestion;
import hitboxlab.check.recognize.Measurement;
import hitboxlab.check.recognize.StopMeaning;
import hitboxlab.check.recognize.Term;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Comparisons;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Operator;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * The title and the sentence of a step in a learner's code. A sentence about the picture is used only if the code's
 * values agree with the picture on this very scene.
 */
record RecognizedWords(Step step, StopMeaning meaning, Highlight highlight) {
    static RecognizedWords of(Step step, StopMeaning meaning) {
        return new RecognizedWords(step, meaning, step.cursor().highlight());
    }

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
        boolean inHelper = !step.cursor()
                .listing()
                .reading()
                .entry()
                .range()
                .contains(meaning.stop().range());
        return inHelper && kind() == Step.Kind.RETURN ? Message.of("step.own.helper") : kind().title();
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
        Scene scene = step.scene();
        List<StrayValue> strays = step.highlight().strays();
        Optional<Term> lucky =
                meaning.terms().stream().filter(term -> !term.isExact()).findFirst();
        boolean recognized = meaning.question().isPresent()
                || measured().isPresent()
                || !meaning.sides().isEmpty();
        if ((recognized || lucky.isPresent()) && scene.isFlipped(highlight.axis())) {
            return Optional.of(Message.of("step.says.flipped"));
        } else if (!strays.isEmpty()) {
            return Optional.of(strays.get(0).sentence(highlight.names(), scene));
        } else if (lucky.filter(term -> step.trace().partAt(term.place()).isPresent())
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
        if (value.holds() != question.answerOn(step.scene(), link.operator())) {
            return Message.of("step.own.differs");
        }
        Message whenEqual = Message.of(
                value.holds() ? "step.accepts" : "step.refuses", link.symbol().text());
        if (question.coversBothSides()) {
            String contact = Message.slug(step.scene().along(question.axis()).contact());
            return question.axis()
                    .message("step.own." + Message.slug(question.kind()) + "." + contact + ".", whenEqual);
        }
        Message edges =
                TaggedWords.ofEdges(asSaid(), question.leeway(step.scene()).signum(), whenEqual);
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
            return TaggedWords.ofOffset(highlight, measurement.in(step.scene()), name);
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
        return left.axis() == right.axis() || step.cursor().listing().test().seemsRight()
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
            return both(Message.of("step.own.not", unary.symbol().text()), kind().sentence());
        } else if (expression instanceof Expression.Chain chain) {
            Expression.Link link = chain.links().get(0);
            if (link.operator() == Operator.AND || link.operator() == Operator.OR) {
                String key = link.operator() == Operator.AND ? "step.own.and" : "step.own.or";
                return both(Message.of(key, link.symbol().text()), kind().sentence());
            }
        }
        return kind().sentence();
    }

    private Optional<Measurement> measured() {
        return meaning.value().flatMap(Term::measurement);
    }

    private Step.Kind kind() {
        return Step.Kind.of(meaning.stop().statement());
    }

    private Convention convention() {
        return step.cursor().listing().reading().convention();
    }

    private static Message both(Message first, Message second) {
        return Message.of("two-sentences", first, second);
    }
}
