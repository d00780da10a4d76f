package hitboxlab.lang.run;

import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.TypeName;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scope holds the variables of one block, inside those of the blocks around it. */
final class Scope {
    static final class Variable {
        final TypeName type;
        final boolean constant;
        /** It is null from its declaration until it is given a value. */
        @Nullable
        Value value;

        Variable(TypeName type, boolean constant, @Nullable Value value) {
            this.type = type;
            this.constant = constant;
            this.value = value;
        }
    }

    final Map<String, Variable> variables = new HashMap<>();
    final @Nullable Scope outer;
    final Routine routine;
    final @Nullable Value self;
    /** This is the outermost block of the same call. */
    final Scope call;

    /** The outermost block holds what the call has returned. */
    Value returned = Value.nothing();

    Scope(@Nullable Scope outer, Routine routine, @Nullable Value self) {
        this.outer = outer;
        this.routine = routine;
        this.self = self;
        call = this;
    }

    private Scope(Scope outer) {
        this.outer = outer;
        routine = outer.routine;
        self = outer.self;
        call = outer.call;
    }

    Scope block() {
        return new Scope(this);
    }

    @Nullable
    Variable find(String name) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            Variable variable = scope.variables.get(name);
            if (variable != null) {
                return variable;
            }
        }
        return null;
    }

    boolean hasInThisCall(String name) {
        for (Scope scope = this; scope != null && scope.call.equals(call); scope = scope.outer) {
            if (scope.variables.containsKey(name)) {
                return true;
            }
        }
        return false;
    }

    void put(String name, Value value) {
        variables.put(name, new Variable(TypeName.NONE, false, value));
    }

    @Nullable
    Value valueOf(String name) {
        Variable variable = find(name);
        return variable == null ? null : variable.value;
    }
}
