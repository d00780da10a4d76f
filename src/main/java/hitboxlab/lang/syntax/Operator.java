package hitboxlab.lang.syntax;

/** These are the binary operators, whatever their spelling. */
public enum Operator {
    OR,
    AND,
    /** This is the ?? of JavaScript and C#. */
    OR_IF_NULL,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUAL,
    UNEQUAL,
    /** This is JavaScript's === and Python's "is". */
    SAME,
    NOT_SAME,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST,
    /** It stands for "in", "instanceof" and their like. */
    BELONGS,
    NOT_BELONGS,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    /** Lua's .. joins texts. */
    JOIN,
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    FLOOR_DIVIDE,
    REMAINDER,
    POWER;

    public boolean orders() {
        return this == LESS || this == AT_MOST || this == GREATER || this == AT_LEAST;
    }

    public boolean wantsLeftGreater() {
        return this == GREATER || this == AT_LEAST;
    }

    public boolean equates() {
        return this == EQUAL || this == UNEQUAL || this == SAME || this == NOT_SAME;
    }

    public boolean isArithmetic() {
        return compareTo(SHIFT_LEFT) >= 0;
    }

    public boolean divides() {
        return this == DIVIDE || this == FLOOR_DIVIDE || this == REMAINDER;
    }
}
