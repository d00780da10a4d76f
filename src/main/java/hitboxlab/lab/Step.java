package hitboxlab.lab;

import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.listing.Fault;
import hitboxlab.listing.NumberKind;
import hitboxlab.listing.Trace;
import hitboxlab.listing.Value;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One step of a test on one scene, told in words. Every number comes from the trace. */
public record Step(Scene scene, Place place, Trace trace) {
    public static Step of(Scene scene, Place place) {
        return new Step(scene, place, place.listing().run(scene, place.numbers()));
    }

    public Optional<Value> result() {
        return trace.resultOf(place.statement());
    }

    /** A skipped line lights nothing up. */
    public Cue cue() {
        return result().isPresent() ? place.cue() : Cue.NONE;
    }

    public Message title() {
        if (place.cue().topic() == Cue.Topic.NOTHING) {
            return Message.of(
                    "step.plain.title." + Message.slug(place.statement().kind()));
        }
        return Message.of("step.title." + subject(), place.cue().which().variable());
    }

    /** The expression with its numbers and what it gives: {@code abs(-10) < 10 → false}. */
    public Message working(Function<BigDecimal, String> digits) {
        if (result().isEmpty()) {
            return Message.of(
                    trace.stoppedAt().equals(Optional.of(place.statement())) ? "step.stopped" : "step.skipped");
        }
        String value = result().get().text(digits);
        String filledIn = trace.filledIn(place.statement(), digits);
        return filledIn.equals(value) ? Message.of("verbatim", value) : Message.of("step.working", filledIn, value);
    }

    public Message sentence() {
        Cue cue = place.cue();
        if (result().isEmpty()) {
            return trace.fault().map(Fault::reason).orElse(Message.of("step.says.skipped"));
        }
        // The tagged sentences speak of the picture, which a run that rounds may no longer match.
        if (cue.topic() == Cue.Topic.NOTHING || place.numbers() != NumberKind.EXACT) {
            return Message.of("step.plain." + Message.slug(place.statement().kind()));
        }
        if (cue.topic() != Cue.Topic.ALL && scene.isFlipped(cue.axis()) && usesNegativeSize(cue)) {
            return Message.of("step.says.flipped");
        }
        Value value = result().get();
        String ending = switch (cue.topic()) {
            case OFFSET ->
                List.of(".negative", ".zero", ".positive").get(value.number().signum() + 1);
            case COMPARE -> "." + Message.slug(scene.along(cue.axis()).contact());
            case REACHES, NOT_PAST -> comparesEqualEdges(cue) ? ".equal" : "." + value.holds();
            case ALL -> "." + value.holds();
            default -> "";
        };
        return Message.of("step.says." + subject() + ending, cue.which().variable(), alias(cue));
    }

    /** What the function returns; shown once the walk has got that far. */
    public Optional<Message> conclusion() {
        Message title = place.isBuiltIn() ? place.test().title() : Message.of("test.own");
        return place.isLast() && trace.fault().isEmpty() ? Optional.of(returns(title, trace.hit())) : Optional.empty();
    }

    static Message returns(Message title, boolean hit) {
        return Message.of(hit ? "test.returns.hit" : "test.returns.miss", title);
    }

    public Message description() {
        return Message.of("step.description", place.counter(), sentence(), working(Decimals::plain));
    }

    private String subject() {
        Cue cue = place.cue();
        boolean hasAxis = cue.topic() != Cue.Topic.ALL;
        return Message.slug(cue.topic()) + (hasAxis ? "." + Message.slug(cue.axis()) : "");
    }

    private boolean usesNegativeSize(Cue cue) {
        return switch (cue.topic()) {
            case HALF, NEAR, FAR -> scene.get(cue.which()).isFlipped(cue.axis());
            case COMBINED, COMPARE, REACHES, NOT_PAST -> true;
            default -> false;
        };
    }

    private boolean comparesEqualEdges(Cue cue) {
        Which far = cue.topic() == Cue.Topic.REACHES ? Which.R1 : Which.R2;
        return scene.get(far).far(cue.axis()).compareTo(scene.get(far.other()).position(cue.axis())) == 0;
    }

    /** Some books call r1's left, right, top and bottom a1 to a4, and r2's b1 to b4. */
    private static String alias(Cue cue) {
        int edge = cue.axis().pick(1, 3) + (cue.topic() == Cue.Topic.FAR ? 1 : 0);
        return (cue.which() == Which.R1 ? "a" : "b") + edge;
    }
}
