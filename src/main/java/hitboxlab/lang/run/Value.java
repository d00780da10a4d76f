package hitboxlab.lang.run;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Limits;
import hitboxlab.lang.syntax.PastedType;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.text.BadInput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A value is what an expression gives. */
public sealed interface Value
        permits Value.Quantity,
                Value.NotFinite,
                Value.Truth,
                Value.Text,
                Value.Nothing,
                Value.Items,
                Value.Fields,
                Value.Closure,
                Value.Supplied,
                External {
    /**
     * A quantity holds its true value, to the last digit, in any kind. Only a quotient that never ends is approximate.
     */
    record Quantity(BigDecimal number, NumberKind kind, boolean approximate) implements Value {}

    /** It is infinity, or NaN. */
    record NotFinite(double value) implements Value {}

    record Truth(boolean holds) implements Value {}

    record Text(String text) implements Value {}

    /** It stands for undefined, null, None and nil. */
    record Nothing() implements Value {}

    final class Items implements Value {
        final List<Value> items;
        /** It tells whether these are the several results of a Lua function, and not a table. */
        final boolean areResults;

        Items(List<Value> items) {
            this(items, false);
        }

        Items(List<Value> items, boolean areResults) {
            this.items = new ArrayList<>(items);
            this.areResults = areResults;
        }

        public void sort(Comparator<Value> order) {
            items.sort(order);
        }

        public List<Value> items() {
            return Collections.unmodifiableList(items);
        }
    }

    /** An object holds its fields in the order in which they were set. */
    final class Fields implements Value {
        public enum Shape {
            PLAIN,
            /** It has an x and a y, and operators work on both. */
            VECTOR,
            /** The run's {@link Host} works out more fields from those that it holds. */
            HOSTED
        }

        public final Map<String, Value> fields = new LinkedHashMap<>();
        public final @Nullable PastedType type;
        public final Shape shape;

        /** It is null for an object that the code made. */
        public final @Nullable Origin origin;

        /** The host worked this vector out from other fields, so changing it would change nothing. */
        public boolean isWorkedOut;

        Fields(@Nullable PastedType type, Shape shape) {
            this(type, shape, null);
        }

        Fields(@Nullable PastedType type, Shape shape, @Nullable Origin origin) {
            this.type = type;
            this.shape = shape;
            this.origin = origin;
        }

        /** A vector inside a hosted object is part of it, so that is copied too. */
        public Fields copy() {
            Fields copy = new Fields(type, shape, origin);
            fields.forEach((name, field) -> copy.fields.put(
                    name,
                    shape == Shape.HOSTED && field instanceof Fields part && part.isVector() ? part.copy() : field));
            return copy;
        }

        public boolean isVector() {
            return shape == Shape.VECTOR;
        }

        public boolean isHosts() {
            return shape == Shape.HOSTED && (origin == null || origin.isHosts());
        }

        public Value get(String name) {
            return fields.getOrDefault(name, nothing());
        }

        /** A vector inside a hosted object counts as its two numbers. */
        public List<Value> values() {
            List<Value> values = new ArrayList<>();
            for (Value field : fields.values()) {
                if (shape == Shape.HOSTED && field instanceof Fields part && part.isVector()) {
                    values.addAll(part.values());
                } else {
                    values.add(field);
                }
            }
            return values;
        }
    }

    /** A closure is a function with the variables around it, and the object whose method it is. */
    final class Closure implements Value {
        final Routine routine;
        final @Nullable Scope around;
        final @Nullable Value self;

        Closure(Routine routine, @Nullable Scope around, @Nullable Value self) {
            this.routine = routine;
            this.around = around;
            this.self = self;
        }
    }

    /** This is a function that the program itself supplies to a {@link Script}. */
    record Supplied(Function<List<Value>, Value> body) implements Value {}

    static Quantity of(BigDecimal number) {
        return new Quantity(number, NumberKind.EXACT, false);
    }

    /** The number must be one that the kind can hold. */
    static Quantity of(BigDecimal number, NumberKind kind) {
        return new Quantity(number, kind, false);
    }

    static Items list(List<? extends Value> items) {
        return new Items(List.copyOf(items));
    }

    static Fields object(Map<String, ? extends Value> fields) {
        return object(null, Fields.Shape.PLAIN, null, fields);
    }

    /** The origin is null if the running code asked for the object. */
    static Fields object(
            @Nullable PastedType type,
            Fields.Shape shape,
            @Nullable Origin origin,
            Map<String, ? extends Value> fields) {
        Fields object = new Fields(type, shape, origin);
        object.fields.putAll(fields);
        return object;
    }

    /** Two names for one object stay two names for one object. */
    static Value deepCopy(Value value) {
        return deepCopy(value, new IdentityHashMap<>());
    }

    private static Value deepCopy(Value value, IdentityHashMap<Value, Value> copies) {
        Value known = copies.get(value);
        if (known != null || copies.size() > Limits.OBJECTS) {
            return known == null ? value : known;
        } else if (value instanceof Fields object) {
            Fields copy = new Fields(object.type, object.shape, object.origin);
            copies.put(value, copy);
            object.fields.forEach((name, field) -> copy.fields.put(name, deepCopy(field, copies)));
            return copy;
        } else if (value instanceof Items list) {
            Items copy = new Items(List.of());
            copies.put(value, copy);
            list.items.forEach(item -> copy.items.add(deepCopy(item, copies)));
            return copy;
        }
        return value;
    }

    static Truth of(boolean holds) {
        return new Truth(holds);
    }

    static Value nothing() {
        return new Nothing();
    }

    default BigDecimal number() {
        throw new IllegalStateException("not a number");
    }

    /** Most languages take zero and nothing as false. */
    default boolean holds() {
        if (this instanceof Quantity) {
            return number().signum() != 0;
        } else if (this instanceof Text value) {
            return !value.text.isEmpty();
        }
        return !(this instanceof Nothing) && !(this instanceof NotFinite odd && Double.isNaN(odd.value));
    }

    /**
     * It writes the value as code would write it. Lists are shown one level deep, since they can be made to double at
     * every line.
     */
    default String text(Function<BigDecimal, String> digits) {
        if (this instanceof Quantity value) {
            return (value.approximate ? "≈" : "") + digits.apply(value.number);
        } else if (this instanceof Items list) {
            return listed(list.items, "[", "]", item -> item.text(digits));
        } else if (this instanceof Fields object) {
            return object.shape == Fields.Shape.PLAIN || (object.origin != null && object.shape == Fields.Shape.HOSTED)
                    ? "{…}"
                    : listed(object.values(), "(", ")", item -> item.text(digits));
        } else if (this instanceof Text value) {
            return '"' + BadInput.quote(value.text) + '"';
        } else if (this instanceof Closure closure) {
            return BadInput.quote(closure.routine.name()) + "(…) {…}";
        } else if (this instanceof NotFinite odd) {
            return String.valueOf(odd.value);
        }
        return this instanceof Truth ? String.valueOf(holds()) : "null";
    }

    /** It spells true, false and nothing as the language does. */
    default String text(Function<BigDecimal, String> digits, CodeLanguage language) {
        if (this instanceof Truth) {
            return language.truth(holds());
        } else if (this instanceof Items list) {
            return listed(list.items, "[", "]", item -> item.text(digits, language));
        }
        return this instanceof Nothing ? language.nothing() : text(digits);
    }

    private static String listed(List<Value> all, String opener, String closer, Function<Value, String> write) {
        return all.stream()
                .limit(8)
                .map(item -> item instanceof Items || item instanceof Fields ? "[…]" : write.apply(item))
                .collect(Collectors.joining(", ", opener, (all.size() > 8 ? ", …" : "") + closer));
    }
}
