package hitboxlab.lang.run;

import static java.util.Objects.requireNonNull;

import hitboxlab.lang.syntax.Program;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * This class runs a listing that ships with the program, on values that the program makes. It is trusted, so a fault
 * throws.
 */
public final class Script {
    /** These are the variables that can be seen from one place in a run. */
    public interface Visible {
        @Nullable
        Value named(String name);
    }

    /** It hears of each statement that has been worked out, and of each round of a loop over a list. */
    public interface Listener extends Watcher {
        @Override
        default boolean wantsEvents() {
            return true;
        }
    }

    private static final Inputs NOTHING_ELSE = (thing, use, at, arithmetic) -> {
        throw new IllegalStateException("line " + at.line() + " was not given " + thing.path());
    };

    private Script() {}

    /** It gives the values that the given variables have at the end. */
    public static Map<String, Value> run(Program program, Map<String, Value> given, Listener listener) {
        Plan plan = Plan.of(program);
        Scope around = new Scope(null, plan.entry(), null);
        given.forEach(around::put);
        new Run(plan, NOTHING_ELSE, NumberKind.EXACT, listener).interpreter.body(around.block());
        Map<String, Value> after = new HashMap<>();
        given.keySet().forEach(name -> after.put(name, requireNonNull(around.valueOf(name))));
        return after;
    }
}
