package hitboxlab.listing;

import java.util.List;

/**
 * One instruction of a listing. It is equal only to itself, so it can name a place in the code.
 * An assignment has a target, and only an if has a body.
 */
public final class Statement {
    enum Kind {
        ASSIGN,
        IF,
        RETURN
    }

    final Kind kind;
    final String target;
    final Expression expression;
    final List<Statement> body;

    Statement(Kind kind, String target, Expression expression, List<Statement> body) {
        this.kind = kind;
        this.target = target;
        this.expression = expression;
        this.body = List.copyOf(body);
    }

    public int line() {
        return expression.span().line();
    }

    /** A bare "return true" works nothing out, so there is nothing to step through. */
    public boolean isStep() {
        return kind != Kind.RETURN || !(expression instanceof Expression.Literal);
    }
}
