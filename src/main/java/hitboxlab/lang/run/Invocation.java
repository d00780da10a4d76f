package hitboxlab.lang.run;

import static java.util.Objects.requireNonNull;

import hitboxlab.lang.syntax.FaultException;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.SourceRange;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * This class calls a plan's function with values that the program has made. The program can read and set them before
 * and after.
 */
public final class Invocation {
    private final Run run;

    public Invocation(Plan plan, Inputs inputs, Watcher watcher) {
        run = new Run(plan, inputs, NumberKind.DOUBLE, watcher);
    }

    /** A parameter that has no argument, or nothing for one, gets its default. */
    public Trace call(@Nullable Value self, List<Value> arguments) {
        try {
            Value result = run.calls.enter(self, (index, scope) -> {
                Routine.Parameter parameter = run.plan.entry().parameters().get(index);
                return parameter.fallback() != null && arguments.get(index) instanceof Value.Nothing
                        ? run.evaluator.value(parameter.fallback(), scope)
                        : run.conversions.passed(arguments.get(index), parameter.type());
            });
            return run.trace(result, false, null);
        } catch (FaultException stopped) {
            return run.trace(Value.nothing(), false, stopped.fault());
        }
    }

    /** It gives what the function's parameter holds now, during or after the call. */
    public Value parameter(int index) {
        Value value = requireNonNull(run.calls.entryScope)
                .valueOf(run.plan.entry().parameters().get(index).name());
        return value == null ? Value.nothing() : value;
    }

    /** It follows the names from field to field. It is empty unless they lead to a finite number. */
    public Optional<BigDecimal> number(Value object, List<String> path) {
        try {
            return at(object, path) instanceof Value.Quantity number ? Optional.of(number.number()) : Optional.empty();
        } catch (FaultException notThere) {
            return Optional.empty();
        }
    }

    /** It throws if the code has put something else in the place of the object that is to hold the value. */
    public void store(Value object, List<String> path, Value value) {
        SourceRange head = run.plan.entry().head();
        Value holder = at(object, path.subList(0, path.size() - 1));
        String name = path.get(path.size() - 1);
        if (holder instanceof Value.Items) {
            run.vectors.setPart(holder, name.equals("x") ? 0 : 1, value, head);
        } else {
            run.members.assign(holder, name, value, head);
        }
    }

    /** The code may have put a list of two numbers in the place of a vector. */
    private Value at(Value object, List<String> path) {
        SourceRange head = run.plan.entry().head();
        Value value = object;
        for (String name : path) {
            value = value instanceof Value.Items
                    ? run.members.item(value, name.equals("x") ? 0 : 1, head)
                    : run.members.field(value, name, head);
        }
        return value;
    }
}
