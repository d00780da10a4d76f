package hitboxlab.code.run;

import hitboxlab.code.syntax.Limits;
import java.util.IdentityHashMap;
import java.util.List;

/** The names around a function, with all that earlier calls have left in them. It never changes. */
public final class Environment {
    final Plan plan;
    private final Value.Fields names;

    public Environment(Plan plan) {
        this(plan, new Value.Fields(null, Value.Fields.Shape.PLAIN, Origin.plain(plan.world(), -1)));
    }

    Environment(Plan plan, Value.Fields names) {
        this.plan = plan;
        this.names = names;
    }

    /** The visit works on a copy. */
    public Visit visit(Supply supply, Watcher watcher) {
        return new Visit(plan, (Value.Fields) copy(names, new IdentityHashMap<>()), supply, watcher);
    }

    /** Two names for one object stay two names for one object. */
    private static Value copy(Value value, IdentityHashMap<Value, Value> copies) {
        Value known = copies.get(value);
        if (known != null) {
            return known;
        } else if (copies.size() > Limits.OBJECTS) {
            return value;
        } else if (value instanceof Value.Fields object) {
            Value.Fields copy = object.blank();
            copies.put(value, copy);
            object.fields.forEach((name, field) -> copy.fields.put(name, copy(field, copies)));
            return copy;
        } else if (value instanceof Value.Items list) {
            Value.Items copy = new Value.Items(List.of());
            copies.put(value, copy);
            list.items.forEach(item -> copy.items.add(copy(item, copies)));
            return copy;
        }
        return value;
    }
}
