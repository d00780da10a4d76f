package hitboxlab.lab.model;

import hitboxlab.check.recognize.StopMeaning;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Fault;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One step of a test on one scene, told in words. Every number comes from the trace. */
public record Step(Scene scene, StepCursor cursor, Trace trace) {
    static final int MOST_TIMES_SHOWN = 4;

    /** What a statement does, for one that has no sentence of its own. */
    public enum Kind {
        DECLARE,
        ASSIGN,
        IF,
        LOOP,
        RETURN,
        DO;

        static Kind of(Statement statement) {
            if (statement instanceof Statement.Do) {
                return statement.expression() instanceof Expression.Assign ? ASSIGN : DO;
            } else if (statement instanceof Statement.While || statement instanceof Statement.ForEach) {
                return LOOP;
            } else if (statement instanceof Statement.Declare) {
                return DECLARE;
            }
            return statement instanceof Statement.If ? IF : RETURN;
        }

        Message title() {
            return Message.of("step.plain.title." + Message.slug(this));
        }

        Message sentence() {
            return Message.of("step.plain." + Message.slug(this));
        }
    }

    public static Step of(Scene scene, StepCursor cursor) {
        return new Step(scene, cursor, cursor.listing().run(scene, cursor.numbers()));
    }

    public Optional<Value> result() {
        return cursor.meaning().isPresent() ? part().map(Trace.Part::value) : trace.resultOf(cursor.statement());
    }

    private Optional<Trace.Part> part() {
        return cursor.meaning().flatMap(meaning -> trace.partAt(meaning.stop().place()));
    }

    /** A skipped line lights nothing up. */
    public Highlight highlight() {
        if (result().isEmpty()) {
            return Highlight.nothing(cursor.names());
        }
        Optional<StopMeaning> meaning = cursor.meaning();
        return meaning.isEmpty()
                ? cursor.highlight()
                : cursor.highlight().with(StrayValue.at(meaning.get(), trace, scene));
    }

    public Message title() {
        Optional<StopMeaning> meaning = cursor.meaning();
        if (meaning.isPresent()) {
            return RecognizedWords.of(this, meaning.get()).title();
        }
        return cursor.highlight().topic() == Highlight.Topic.NOTHING
                ? Kind.of(cursor.statement()).title()
                : TaggedWords.title(cursor.highlight());
    }

    /** The expression with its numbers and what it gives, {@code abs(-10) < 10 → false}, for each time that it ran. */
    public Message working(Function<BigDecimal, String> digits) {
        if (result().isEmpty()) {
            return Message.of(trace.stoppedAt(cursor.statement()) ? "step.stopped" : "step.skipped");
        }
        Optional<Trace.Part> part = part();
        if (part.isPresent()) {
            return working(part.get().working(), part.get().value(), digits);
        }
        List<Trace.Event> events = trace.eventsOf(cursor.statement());
        Message all = working(events.get(0).working(), events.get(0).value(), digits);
        for (Trace.Event event : events.subList(1, Math.min(events.size(), MOST_TIMES_SHOWN))) {
            all = Message.of("step.again", all, working(event.working(), event.value(), digits));
        }
        return events.size() > MOST_TIMES_SHOWN ? Message.of("step.again", all, "…") : all;
    }

    private Message working(List<Object> working, Value result, Function<BigDecimal, String> digits) {
        String value = result.text(digits, cursor.spelling());
        String filledIn = Trace.write(working, each -> each.text(digits, cursor.spelling()));
        return filledIn.equals(value) ? Message.of("verbatim", value) : Message.of("step.working", filledIn, value);
    }

    /** For the margin. */
    String write(Value value) {
        return value.text(Decimals::brief, cursor.spelling());
    }

    public Message sentence() {
        Optional<Value> result = result();
        Optional<StopMeaning> meaning = cursor.meaning();
        if (result.isEmpty()) {
            boolean passedOver = meaning.map(StopMeaning::stop)
                    .flatMap(stop -> trace.partAt(
                            Trace.Place.of(stop.visit(), stop.statement().range())))
                    .isPresent();
            return passedOver
                    ? Message.of("step.own.passed-over")
                    : trace.fault().map(Fault::reason).orElse(Message.of("step.says.skipped"));
        } else if (meaning.isPresent()) {
            return RecognizedWords.of(this, meaning.get()).sentence(result.get());
        }
        // The tagged sentences speak of the picture, which a run that rounds may no longer match.
        return cursor.highlight().topic() == Highlight.Topic.NOTHING || cursor.numbers() != NumberKind.EXACT
                ? Kind.of(cursor.statement()).sentence()
                : TaggedWords.sentence(cursor.highlight(), scene, result.get());
    }

    /** What the function returns; shown once the walk has got that far. */
    public Optional<Message> conclusion() {
        if (!cursor.isLast() || trace.fault().isPresent()) {
            return Optional.empty();
        } else if (cursor.meaning().isPresent()) {
            return Optional.of(Message.of(trace.hit() ? "step.own.hit" : "step.own.miss", write(trace.result())));
        }
        return Optional.of(returns(cursor.isBuiltIn() ? cursor.test().title() : Message.of("test.own"), trace.hit()));
    }

    static Message returns(Message title, boolean hit) {
        return Message.of(hit ? "test.returns.hit" : "test.returns.miss", title);
    }

    public Message description() {
        return Message.of("step.description", cursor.counter(), sentence(), working(Decimals::plain));
    }
}
