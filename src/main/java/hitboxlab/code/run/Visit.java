package hitboxlab.code.run;

import static java.util.Objects.requireNonNull;

import hitboxlab.code.syntax.Halt;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.TypeName;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call of a function in its {@link Environment}. The program can read and set its inputs before and after. */
public final class Visit implements Inputs {
    private static final SourceRange NOWHERE = new SourceRange(0, 0, 1, 1, 1);

    final Value.Fields names;
    private final Supply supply;
    private final Run run;

    Visit(Plan plan, Value.Fields names, Supply supply, Watcher watcher) {
        this.names = names;
        this.supply = supply;
        run = new Run(plan, this, NumberKind.DOUBLE, watcher);
    }

    public Trace call() {
        return run.call();
    }

    public Environment leave() {
        return new Environment(run.plan, names);
    }

    /** Empty unless it holds a finite number. */
    public Optional<BigDecimal> number(Outside path) {
        return number(path, name -> null);
    }

    /** As above, but a variable that can be seen stands for the outermost name of the path. */
    public Optional<BigDecimal> number(Outside path, Script.Visible variables) {
        try {
            return value(path, variables) instanceof Value.Quantity number
                    ? Optional.of(number.number())
                    : Optional.empty();
        } catch (Halt notThere) {
            return Optional.empty();
        }
    }

    private Value value(Outside path, Script.Visible variables) {
        if (path.isOutermost()) {
            return Objects.requireNonNullElseGet(
                    variables.named(path.name()), () -> field(names, path.name(), TypeName.NONE));
        }
        return run.members.field(value(path.parent(), variables), path.name(), NOWHERE);
    }

    /** It keeps the kind of number that was there. Halts if the code has put something else in the place of its object. */
    public void store(Outside path, BigDecimal number) {
        NumberKind kind = value(path, name -> null) instanceof Value.Quantity old ? old.kind() : NumberKind.DOUBLE;
        Value holder = path.isOutermost() ? names : value(path.parent(), name -> null);
        run.members.assign(holder, path.name(), run.arithmetic.make(number, kind, NOWHERE), NOWHERE);
    }

    /** So that it is supplied again. */
    public void forget(Outside path) {
        Value.Fields holder = holderOf(path);
        if (holder != null) {
            holder.fields.remove(path.name());
        }
    }

    private Value.@Nullable Fields holderOf(Outside path) {
        if (path.isOutermost()) {
            return names;
        }
        Value.Fields outer = holderOf(path.parent());
        return outer != null && outer.fields.get(path.parent().name()) instanceof Value.Fields holder ? holder : null;
    }

    /** The first two numbers of a list, a vector or an object with a position. Empty for anything else. */
    public List<Value> pairIn(Value result) {
        try {
            if (result instanceof Value.Items list && !list.items.isEmpty() && !isNumber(list.items.get(0))) {
                return list.items.get(0) instanceof Value.Fields ? pairIn(list.items.get(0)) : List.of();
            } else if (!(result instanceof Value.Items || result instanceof Value.Fields)) {
                return List.of();
            }
            List<Value> pair = List.of(run.vectors.part(result, 0, NOWHERE), run.vectors.part(result, 1, NOWHERE));
            return pair.stream().allMatch(Visit::isNumber) ? pair : List.of();
        } catch (Halt noPair) {
            return List.of();
        }
    }

    private static boolean isNumber(Value value) {
        return value instanceof Value.Quantity || value instanceof Value.NotFinite || value instanceof Outside;
    }

    Value field(Value.Fields object, String name, TypeName type) {
        Value value = object.fields.get(name);
        if (value == null) {
            Origin origin = requireNonNull(object.origin);
            value = supply.first(origin.path().child(name), type, origin.item());
            object.fields.put(name, value);
        }
        return value;
    }

    void uses(Value object, String member, SourceRange at) {
        Origin origin = Origin.of(object);
        Outside path = object instanceof Outside thing ? thing : origin == null ? null : origin.path();
        if (path != null && run.isSurvey) {
            supply.uses(path.child(member), at);
        }
        if (origin != null && origin.item() >= 0) {
            run.watcher.usesItem(origin.item());
        }
    }

    void writes(Value object, String member) {
        Origin origin = Origin.of(object);
        if (origin != null && run.isSurvey) {
            supply.writes(origin.path().child(member));
        }
    }

    /** Methods that are pasted without their class have the names around them for their object. */
    Value self() {
        Routine entry = run.plan.entry();
        return run.language.hasImplicitThis() && entry.owner().isEmpty()
                ? names
                : read(run.plan.self(), TypeName.plain(entry.owner()), entry.head(), run.arithmetic);
    }

    @Override
    public Value read(Outside thing, TypeName type, SourceRange at, Arithmetic arithmetic) {
        if (thing.isMadeUp()) {
            return thing;
        }
        supply.uses(thing, at);
        return thing.isOutermost() ? field(names, thing.name(), type) : supply.first(thing, type, -1);
    }

    @Override
    public Value need(Outside thing, Use use, SourceRange at, Arithmetic arithmetic) {
        return supply.need(thing, use, at);
    }

    @Override
    public void write(Outside thing, Value value, SourceRange at, Arithmetic arithmetic) {
        supply.writes(thing);
    }
}
