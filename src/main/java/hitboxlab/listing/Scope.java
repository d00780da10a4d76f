package hitboxlab.listing;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one call. Blocks have none of their own, which no ordinary collision function can tell. */
final class Scope {
    final Map<String, Value> values = new HashMap<>();
    final Map<String, NumberKind> types = new HashMap<>();
    private final @Nullable Scope outer;

    Scope(@Nullable Scope outer) {
        this.outer = outer;
    }

    @Nullable
    Value get(String name) {
        return holderOf(name).values.get(name);
    }

    /** The nearest scope that has the name, or else this one. */
    Scope holderOf(String name) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            if (scope.values.containsKey(name)) {
                return scope;
            }
        }
        return this;
    }
}
