package hitboxlab.code;

import hitboxlab.geometry.Which;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an expression gives. */
public sealed interface Value {

    /** Its true value, to the last digit, in any kind. Only a quotient that never ends is approximate. */
    record Quantity(BigDecimal number, NumberKind kind, boolean approximate) implements Value {}

    record Truth(boolean holds) implements Value {}

    record Items(List<Value> items) implements Value {}

    /** undefined, null and None. */
    record Nothing() implements Value {}

    /** An object. One of the two rectangles also answers to every name that {@link Role} knows. */
    final class Fields implements Value {
        final Map<String, Value> assigned = new LinkedHashMap<>();
        final @Nullable Which rectangle;

        Fields(@Nullable Which rectangle) {
            this.rectangle = rectangle;
        }
    }

    default BigDecimal number() {
        throw new IllegalStateException("not a number");
    }

    /** As a condition takes it: zero and nothing are false. */
    default boolean holds() {
        return this instanceof Quantity ? number().signum() != 0 : !(this instanceof Nothing);
    }

    /** As code would write it. Lists are shown one level deep, since they can be made to double at every line. */
    default String text(Function<BigDecimal, String> digits) {
        if (this instanceof Quantity value) {
            return (value.approximate ? "≈" : "") + digits.apply(value.number);
        } else if (this instanceof Items list) {
            return list.items.stream()
                    .limit(8)
                    .map(item -> item instanceof Items ? "[…]" : item.text(digits))
                    .collect(Collectors.joining(", ", "[", list.items.size() > 8 ? ", …]" : "]"));
        } else if (this instanceof Fields object) {
            return object.rectangle == null ? "{…}" : object.rectangle.variable();
        }
        return this instanceof Truth ? String.valueOf(holds()) : "null";
    }
}
