package hitboxlab.games.world;

import static java.util.Objects.requireNonNull;

import hitboxlab.lang.run.Value;
import hitboxlab.steps.Step;
import java.util.List;
import java.util.Map;

/** One run of a game's listing: its steps, and what it left in its variables and in the bodies' objects. */
public record CodeTrace(
        ShownCode code,
        String testName,
        List<Step<StepSubject>> steps,
        Map<String, Value> variables,
        Map<Body, Value.Fields> objects) {

    public int number(String variable) {
        return requireNonNull(variables.get(variable)).number().intValueExact();
    }

    public boolean holds(String variable) {
        return requireNonNull(variables.get(variable)).holds();
    }

    public Value field(Body body, String name) {
        return requireNonNull(objects.get(body)).get(name);
    }
}
