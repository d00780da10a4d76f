package hitboxlab.games.world;

import static java.util.Objects.requireNonNull;

import hitboxlab.lang.run.Script;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.steps.Step;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what the interpreter reports of a game's listing into steps. */
final class StepRecorder implements Script.Listener {
    private final GameCode code;
    private final String testName;
    private final IdentityHashMap<Value, Body> bodies = new IdentityHashMap<>();
    /** The objects that the listing has made of bodies, such as their rectangles. */
    private final IdentityHashMap<Value, Body> madeOf = new IdentityHashMap<>();

    private final List<Step<StepSubject>> steps = new ArrayList<>();
    private List<Body> justTested = List.of();
    private @Nullable Pair testedPair;
    private boolean justHit;
    private int firedFrom;
    private int firedTo;

    StepRecorder(GameCode code, String testName) {
        this.code = code;
        this.testName = testName;
    }

    List<Step<StepSubject>> steps() {
        return List.copyOf(steps);
    }

    void standsFor(Value object, Body body) {
        bodies.put(object, body);
    }

    Body bodyBehind(Value object) {
        return requireNonNull(bodies.getOrDefault(object, madeOf.get(object)));
    }

    /** The line that made the call is the next one to be reported. */
    void tested(Pair pair, Body first, Body second, boolean hit) {
        testedPair = pair;
        justTested = List.of(first, second);
        justHit = hit;
    }

    @Override
    public void ran(Trace.Event event, Script.Visible variables) {
        Statement statement = event.statement();
        GameCode.Tag tag = code.tagOf(statement);
        if (tag == null) {
            return;
        }
        List<Value> named = tag.variables().stream()
                .map(name -> requireNonNull(variables.named(name)))
                .toList();
        List<Body> about = testedPair != null
                ? justTested
                : named.stream().filter(bodies::containsKey).map(bodies::get).toList();
        if (about.size() == 1 && event.value() instanceof Value.Fields && !bodies.containsKey(event.value())) {
            madeOf.put(event.value(), about.get(0));
        }
        if (testedPair != null || statement.line() <= firedFrom || statement.line() > firedTo) {
            firedFrom = statement.line();
            firedTo = testedPair != null && justHit ? tag.endOfBody() : 0;
        }
        Stream<Message> names = testedPair != null
                ? about.stream().map(Body::name)
                : named.stream().map(this::shown);
        steps.add(new Step<>(
                statement.range(),
                Message.of("verbatim", working(event)),
                statement instanceof Statement.While
                        ? Message.of("game.value.counter", tag.variables().get(0), shown(named.get(0)))
                        : shown(event.value()),
                Message.of(tag.key(event.value().holds()), names.toArray()),
                statement instanceof Statement.While || statement instanceof Statement.ForEach,
                statement.line() <= firedTo,
                new StepSubject(about, Optional.ofNullable(testedPair), Optional.empty())));
        testedPair = null;
    }

    private List<Message> working(Trace.Event event) {
        Message result = shown(event.value());
        if (event.working().size() == 1) {
            return List.of(result);
        }
        List<Message> pieces = new ArrayList<>();
        for (Object piece : event.working()) {
            pieces.add(
                    piece instanceof Value value
                            ? shown(value)
                            : Message.of("verbatim", piece.equals(GameCode.TEST + "(") ? testName + "(" : piece));
        }
        pieces.add(Message.of("step.working", "", result));
        return pieces;
    }

    private Message shown(Value value) {
        Body body = bodies.get(value);
        if (body != null) {
            return body.name();
        } else if (value instanceof Value.Items list) {
            return Message.of("game.value.list", list.items().size());
        } else if (value instanceof Value.Fields object) {
            return Message.of(
                    "verbatim",
                    object.values().stream()
                            .map(part -> part.text(Decimals::plain))
                            .collect(Collectors.joining(", ", "(", ")")));
        }
        return Message.of("verbatim", value instanceof Value.Quantity ? value.number() : value.text(Decimals::plain));
    }
}
