package hitboxlab.listing;

import org.jspecify.annotations.Nullable;

/** The binary operators. One with a higher rank binds tighter. */
enum Operator {
    OR("||", 1),
    AND("&&", 2),
    LESS("<", 3),
    AT_MOST("<=", 3),
    GREATER(">", 3),
    AT_LEAST(">=", 3),
    PLUS("+", 4),
    MINUS("-", 4),
    TIMES("*", 5),
    DIVIDE("/", 5);

    final String symbol;
    final int rank;

    Operator(String symbol, int rank) {
        this.symbol = symbol;
        this.rank = rank;
    }

    static @Nullable Operator written(String symbol) {
        for (Operator operator : values()) {
            if (operator.symbol.equals(symbol)) {
                return operator;
            }
        }
        return null;
    }
}
