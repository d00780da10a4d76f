package hitboxlab.code;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one call. A block has its own, for what let, const or a type declares in it. */
final class Scope {
    final Map<String, Value> values = new HashMap<>();
    final Map<String, NumberKind> types = new HashMap<>();
    private final @Nullable Scope outer;

    /** Itself, or for a block the call that it is in. */
    final Scope call;

    Scope(@Nullable Scope outer) {
        this.outer = outer;
        call = this;
    }

    private Scope(Scope outer, Scope call) {
        this.outer = outer;
        this.call = call;
    }

    Scope block() {
        return new Scope(this, call);
    }

    @Nullable
    Value get(String name) {
        return holderOf(name).values.get(name);
    }

    /** The nearest scope that has the name, or else the call's. */
    Scope holderOf(String name) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            if (scope.values.containsKey(name)) {
                return scope;
            }
        }
        return call;
    }
}
