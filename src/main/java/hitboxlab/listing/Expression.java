package hitboxlab.listing;

/** A part of a statement that has a value. */
sealed interface Expression {
    Span span();

    record Literal(Value value, Span span) implements Expression {}

    /** A variable, or a field such as r1.width. */
    record Name(String name, Span span) implements Expression {}

    record Group(Expression inner, Span span) implements Expression {}

    record Abs(Expression inner, Span span) implements Expression {}

    record Binary(Expression left, Operator operator, Expression right, Span span) implements Expression {}
}
