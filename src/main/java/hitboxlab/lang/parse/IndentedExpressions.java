package hitboxlab.lang.parse;

import static java.util.Objects.requireNonNull;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.TypeName;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** This parser reads the expressions of Python and GDScript. */
abstract class IndentedExpressions extends Parser {
    IndentedExpressions(Tokens in) {
        super(in);
    }

    @Override
    final Expression conditional() {
        Expression then = binary(1);
        if (!goesOn() || !in.accept("if")) {
            return then;
        }
        in.descend();
        Expression condition = binary(1);
        in.expect("else");
        Expression otherwise = conditional();
        in.ascend();
        return new Expression.Conditional(condition, then, otherwise, in.from(then.range()));
    }

    /** Inside square brackets it may also be a slice, which is not worked out. */
    @Override
    final Expression argument() {
        Token first = in.peek();
        if (first.isWord() && in.peek(1).is("=")) {
            return named();
        }
        Expression value = in.sees(":") || in.sees("::") ? null : element();
        if (value != null && !in.sees(":") && !in.sees("::")) {
            return value;
        }
        in.skipTo(")", "]", "}", ",");
        return new Expression.Opaque(in.from(first));
    }

    private Expression element() {
        Expression element = expression();
        if (in.sees(":=")) {
            return assignment(element, this::expression);
        } else if (!in.accept("for")) {
            return element;
        }
        Expression target = targets();
        in.expect("in");
        Expression source = binary(1);
        Expression filter = in.accept("if") ? binary(1) : new Expression.Truth(true, source.range());
        if (in.sees("for")) {
            in.skipTo(")", "]", "}");
            return new Expression.Opaque(in.from(element.range()));
        }
        return new Expression.Comprehension(element, target, source, filter, in.from(element.range()));
    }

    final Expression targets() {
        return oneOrSeveral(this::unary);
    }

    @Override
    final @Nullable Expression ownOperand() {
        Token first = in.peek();
        if (in.sees("(") || in.sees("[")) {
            return bracketed();
        } else if (in.sees("{")) {
            return new Expression.Fields(listed("{", "}", this::entry), in.from(first));
        } else if (language == CodeLanguage.PYTHON && in.accept("lambda")) {
            List<Routine.Parameter> parameters = new ArrayList<>();
            while (!in.accept(":")) {
                Expression name = in.word().name();
                parameters.add(new Routine.Parameter(name, TypeName.NONE, in.accept("=") ? expression() : null, false));
                in.accept(",");
            }
            return lambda(first, parameters, returning(expression()));
        } else if (in.accept("await") || (language == CodeLanguage.GDSCRIPT && (in.accept("%") || in.accept(".")))) {
            return operand();
        }
        return in.accept("...") ? new Expression.Null(first.range()) : null;
    }

    private Expression bracketed() {
        Token first = in.take();
        String closer = first.is("(") ? ")" : "]";
        Expression inner = in.sees(closer) ? null : element();
        List<Expression> parts = new ArrayList<>(inner == null ? List.of() : List.of(inner));
        boolean commas = in.sees(",");
        while (in.accept(",") && !in.sees(closer)) {
            parts.add(element());
        }
        in.expect(closer);
        boolean grouping = inner != null && !commas && (first.is("(") || inner instanceof Expression.Comprehension);
        return grouping
                ? new Expression.Group(requireNonNull(inner), in.from(first))
                : new Expression.Items(parts, in.from(first));
    }

    private Expression entry() {
        Token first = in.peek();
        if ((first.kind() == Token.Kind.TEXT && in.peek(1).is(":"))
                || in.peek(1).is("=")) {
            return named();
        }
        in.skipTo("}", ",");
        return new Expression.Opaque(in.from(first));
    }

    @Override
    final @Nullable Expression ownSuffix(Expression operand) {
        if (language == CodeLanguage.GDSCRIPT && in.accept("as")) {
            return new Expression.Cast(TypeName.plain(in.word().text()), operand, in.from(operand.range()));
        } else if (operand instanceof Expression.Text && in.peek().kind() == Token.Kind.TEXT) {
            in.take();
            return operand;
        }
        return null;
    }
}
