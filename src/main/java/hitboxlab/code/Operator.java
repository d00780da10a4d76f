package hitboxlab.code;

import org.jspecify.annotations.Nullable;

/** The binary operators. One with a higher rank binds tighter. */
enum Operator {
    OR(1),
    AND(2),
    BITWISE_OR(4),
    BITWISE_XOR(5),
    BITWISE_AND(6),
    EQUAL(7),
    UNEQUAL(7),
    LESS(8),
    AT_MOST(8),
    GREATER(8),
    AT_LEAST(8),
    SHIFT(9),
    PLUS(10),
    MINUS(10),
    TIMES(11),
    DIVIDE(11),
    FLOOR_DIVIDE(11),
    REMAINDER(11),
    /** Python's %, whose result has the divisor's sign. */
    MODULO(11);

    /** The word "not" binds looser than a comparison, unlike "!". */
    static final int NOT_RANK = 3;

    private final int rank;

    Operator(int rank) {
        this.rank = rank;
    }

    /** In Python all comparisons have one rank, so that they chain, and & binds tighter than they do. */
    int rank(boolean python) {
        return !python
                ? rank
                : compares() ? LESS.rank : rank >= BITWISE_OR.rank && rank <= BITWISE_AND.rank ? SHIFT.rank : rank;
    }

    boolean compares() {
        return rank == EQUAL.rank || rank == LESS.rank;
    }

    boolean isArithmetic() {
        return rank >= SHIFT.rank;
    }

    boolean divides() {
        return rank == TIMES.rank && this != TIMES;
    }

    static @Nullable Operator written(String symbol, boolean python) {
        return switch (symbol) {
            case "||", "or" -> OR;
            case "&&", "and" -> AND;
            case "|" -> BITWISE_OR;
            case "^" -> BITWISE_XOR;
            case "&" -> BITWISE_AND;
            case "==", "===", "is" -> EQUAL;
            case "!=", "!==" -> UNEQUAL;
            case "<" -> LESS;
            case "<=" -> AT_MOST;
            case ">" -> GREATER;
            case ">=" -> AT_LEAST;
            case ">>" -> SHIFT;
            case "+" -> PLUS;
            case "-" -> MINUS;
            case "*" -> TIMES;
            case "/" -> DIVIDE;
            case "//" -> FLOOR_DIVIDE;
            case "%" -> python ? MODULO : REMAINDER;
            default -> null;
        };
    }
}
