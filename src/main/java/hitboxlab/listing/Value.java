package hitboxlab.listing;

import java.math.BigDecimal;

/** What an expression gives. */
public sealed interface Value {
    /** The value as an argument of a message. */
    Object shown();

    record Exact(BigDecimal number) implements Value {
        @Override
        public Object shown() {
            return number;
        }
    }

    record Truth(boolean holds) implements Value {
        @Override
        public Object shown() {
            return holds;
        }
    }

    default BigDecimal number() {
        throw new IllegalStateException("not a number: " + this);
    }

    default boolean holds() {
        throw new IllegalStateException("not true or false: " + this);
    }
}
