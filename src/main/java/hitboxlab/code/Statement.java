package hitboxlab.code;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One instruction of a listing. It is equal only to itself, so it can name a place in the code. */
public final class Statement {
    /** HOIST is a var. DO is an expression on its own: a helper's call, or the whole of a bare condition. */
    public enum Kind {
        DECLARE,
        HOIST,
        ASSIGN,
        IF,
        RETURN,
        DO
    }

    private final Kind kind;
    final SourceRange span;
    final Expression expression;
    final @Nullable Expression target;
    final @Nullable NumberKind type;
    final List<Statement> body;
    final List<Statement> otherwise;

    private Statement(
            Kind kind,
            SourceRange span,
            Expression expression,
            @Nullable Expression target,
            @Nullable NumberKind type,
            List<Statement> body,
            List<Statement> otherwise) {
        this.kind = kind;
        this.span = span;
        this.expression = expression;
        this.target = target;
        this.type = type;
        this.body = body;
        this.otherwise = otherwise;
    }

    static Statement of(Kind kind, SourceRange span, Expression expression) {
        return new Statement(kind, span, expression, null, null, List.of(), List.of());
    }

    static Statement storing(Kind kind, Expression target, @Nullable NumberKind type, Expression value) {
        return new Statement(kind, target.span().through(value.span()), value, target, type, List.of(), List.of());
    }

    static Statement branch(SourceRange span, Expression condition, List<Statement> body, List<Statement> otherwise) {
        return new Statement(Kind.IF, span.through(condition.span()), condition, null, null, body, otherwise);
    }

    static List<Statement> flatten(List<Statement> block) {
        List<Statement> all = new ArrayList<>();
        for (Statement statement : block) {
            all.add(statement);
            all.addAll(flatten(statement.body));
            all.addAll(flatten(statement.otherwise));
        }
        return all;
    }

    public Kind kind() {
        return kind;
    }

    public int line() {
        return span.line();
    }

    public int lastLine() {
        return span.lastLine();
    }

    /** A bare "return true" or "int x;" works nothing out, so there is nothing to step through. */
    public boolean isStep() {
        return !(expression instanceof Expression.Constant constant)
                || (kind != Kind.RETURN && !(constant.value() instanceof Value.Nothing));
    }
}
