package hitboxlab.code;

import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads expressions by precedence climbing. */
final class ExpressionParser {
    private static final Set<String> LIBRARIES = Set.of("Math", "math", "Mathf", "MathF", "StrictMath", "np", "numpy");
    private static final Set<String> RESERVED = Set.of(
            "if", "else", "elif", "return", "and", "or", "def", "function", "lambda", "var", "let", "const", "class");
    private static final Set<String> LOOPS = Set.of("for", "while", "do", "foreach");

    private final Tokens in;

    ExpressionParser(Tokens in) {
        this.in = in;
    }

    /** Python's list without brackets, as in "return a, b". */
    Expression expressions() {
        Expression first = expression();
        if (!in.python || !in.at(",")) {
            return first;
        }
        List<Expression> items = new ArrayList<>(List.of(first));
        while (in.accept(",")) {
            items.add(expression());
        }
        return form(Expression.Shape.LIST, first.span(), items);
    }

    Expression expression() {
        in.descend();
        Expression result = ranked(0);
        if (in.accept("?")) {
            Expression then = expression();
            in.expect(":");
            result = form(Expression.Shape.CHOOSE, result.span(), List.of(result, then, expression()));
        } else if (in.python && !in.peek().startsLine() && in.accept("if")) {
            Expression condition = ranked(0);
            in.expect("else");
            result = form(Expression.Shape.CHOOSE, result.span(), List.of(condition, result, expression()));
        }
        refuseLoop(in.peek().startsLine() ? "" : in.peek().text());
        in.ascend(1);
        return result;
    }

    void refuseLoop(String word) {
        if (LOOPS.contains(word)) {
            throw in.peek().span().refusal("code.loop");
        }
    }

    private Expression ranked(int above) {
        Expression left = unary();
        for (Operator first = operator(); first != null && first.rank(in.python) > above; first = operator()) {
            int rank = first.rank(in.python);
            List<Expression> parts = new ArrayList<>(List.of(left));
            List<Expression.Link> links = new ArrayList<>();
            for (Operator next = first; next != null && next.rank(in.python) == rank; next = operator()) {
                Token symbol = in.take();
                links.add(new Expression.Link(symbol.is("is") && in.accept("not") ? Operator.UNEQUAL : next, symbol));
                parts.add(ranked(rank));
            }
            left = new Expression.Chain(parts, links, in.since(left.span()));
        }
        return left;
    }

    private @Nullable Operator operator() {
        Token token = in.peek();
        in.sawScript |= token.is("===") || token.is("!==");
        return in.python && token.startsLine() && !token.isName() ? null : Operator.written(token.text(), in.python);
    }

    private Expression unary() {
        Token first = in.peek();
        boolean cast = first.is("(")
                && in.peek(2).is(")")
                && NumberKind.declaredAs(in.peek(1).text()) != null;
        if (!cast && !List.of("!", "not", "-", "+").contains(first.text())) {
            return suffixed(primary());
        }
        String label = cast ? in.peek(1).text() : first.text();
        in.sawDeclaredType |= cast;
        in.skip(cast ? 3 : 1);
        in.descend();
        Expression inner = first.is("not") ? ranked(Operator.NOT_RANK) : unary();
        in.ascend(1);
        Expression.Shape shape =
                cast ? Expression.Shape.CAST : first.is("-") ? Expression.Shape.NEGATE : Expression.Shape.NOT;
        return first.is("+") ? inner : new Expression.Form(shape, label, List.of(inner), in.since(first.span()));
    }

    private Expression suffixed(Expression start) {
        Expression result = start;
        int levels = 0;
        for (; ; levels++, in.descend()) {
            if (in.accept(".")) {
                result = member(result, in.name());
            } else if (in.at("[") && in.peek(1).isString() && in.peek(2).is("]")) {
                String quoted = in.peek(1).text();
                in.skip(3);
                result =
                        new Expression.Member(result, quoted.substring(1, quoted.length() - 1), in.since(start.span()));
            } else if (in.at("[") && !in.peek().startsLine()) {
                in.take();
                Expression index = expression();
                in.expect("]");
                result = form(Expression.Shape.INDEX, start.span(), List.of(result, index));
            } else if (in.accept("as")) {
                in.skip(in.pastType(0));
            } else {
                in.ascend(levels);
                return result;
            }
        }
    }

    private Expression member(Expression owner, Token name) {
        if (!in.at("(") || in.peek().startsLine()) {
            return new Expression.Member(owner, name.text(), in.since(owner.span()));
        }
        if ((name.is("every") || name.is("some"))
                && in.peek(1).is("Boolean")
                && in.peek(2).is(")")) {
            in.skip(3);
            in.sawScript = true;
            return new Expression.Call(null, name.is("every") ? "all" : "any", List.of(owner), in.since(owner.span()));
        }
        String library = owner instanceof Expression.Name plain
                ? plain.name()
                : owner instanceof Expression.Member qualified ? qualified.name() : "";
        in.take();
        return new Expression.Call(
                LIBRARIES.contains(library) ? null : owner, name.text(), listUntil(")"), in.since(owner.span()));
    }

    private Expression primary() {
        Token first = in.peek();
        refuseLoop(first.text());
        if (first.isNumber()) {
            return numeral(in.take());
        } else if (first.isString()
                && (in.peek(-1).is("(")
                        || in.peek(-1)
                                .is(","))) { // Let through here, so that the refusal names the call that it is in.
            return new Expression.Name(in.take().text(), first.span());
        } else if (in.accept("(")) {
            List<Expression> items = listUntil(")");
            return form(
                    items.size() == 1 && !in.peek(-2).is(",") ? Expression.Shape.GROUP : Expression.Shape.LIST,
                    first.span(),
                    items);
        } else if (in.accept("[")) {
            return form(Expression.Shape.LIST, first.span(), listUntil("]"));
        } else if (in.at("{")) {
            return braced();
        } else if (first.is("new")
                && (in.peek(1).is("[") || (in.peek(2).is("[") && in.peek(3).is("]")))) {
            in.skip(in.peek(1).is("[") ? 3 : 4);
            in.expect("{");
            return form(Expression.Shape.LIST, first.span(), listUntil("}"));
        } else if (first.is("new") || RESERVED.contains(first.text())) {
            throw in.unexpected();
        }
        return switch (in.name().text()) {
            case "true", "True" -> new Expression.Constant(new Value.Truth(true), first.span());
            case "false", "False" -> new Expression.Constant(new Value.Truth(false), first.span());
            case "null", "None", "undefined" -> new Expression.Constant(new Value.Nothing(), first.span());
            default ->
                !in.peek().startsLine() && in.accept("(")
                        ? new Expression.Call(null, first.text(), listUntil(")"), in.since(first.span()))
                        : new Expression.Name(first.text(), first.span());
        };
    }

    /** An object, or Java's array initializer, which follows a declaration with []. */
    private Expression braced() {
        boolean array = in.peek(-3).is("]") && in.peek(-1).is("=");
        SourceRange first = in.expect("{");
        if (array) {
            return form(Expression.Shape.LIST, first, listUntil("}"));
        }
        List<String> names = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        while (!in.at("}")) {
            Token name = in.name();
            names.add(name.text());
            values.add(in.accept(":") ? expression() : new Expression.Name(name.text(), name.span()));
            if (!in.at("}")) {
                in.expect(",");
            }
        }
        return new Expression.Struct(names, values, first.through(in.expect("}")));
    }

    /** A name, or a list or an object that takes a value apart. */
    Expression pattern() {
        if (in.at("[") || in.at("{") || in.at("(")) {
            return primary();
        }
        Token name = in.name();
        return new Expression.Name(name.text(), name.span());
    }

    private List<Expression> listUntil(String closer) {
        List<Expression> items = new ArrayList<>();
        while (!in.accept(closer)) {
            items.add(expression());
            if (!in.accept(",") && !in.at(closer)) {
                throw in.peek()
                        .span()
                        .refusal(
                                "code.expected",
                                closer,
                                Message.of(
                                        "code.quoted", BadInput.quote(in.peek().text())));
            }
        }
        return items;
    }

    private Expression form(Expression.Shape shape, SourceRange first, List<Expression> parts) {
        return new Expression.Form(shape, "", parts, in.since(first));
    }

    private Expression numeral(Token token) {
        String text = token.text().replace("_", "").toLowerCase(Locale.ROOT);
        char suffix = text.charAt(text.length() - 1);
        String digits = "fdlm".indexOf(suffix) >= 0 ? text.substring(0, text.length() - 1) : text;
        boolean whole = digits.indexOf('.') < 0 && digits.indexOf('e') < 0;
        NumberKind kind = suffix == 'f'
                ? NumberKind.FLOAT
                : suffix == 'l' ? NumberKind.LONG : whole && Lexer.isDigit(suffix) ? NumberKind.INT : NumberKind.DOUBLE;
        try {
            BigDecimal number = digits.length() > Limits.DIGITS ? null : new BigDecimal(digits);
            if (number == null || Math.abs((long) number.scale()) > Limits.DIGITS) {
                throw token.span().refusal("code.digits", Limits.DIGITS);
            }
            return new Expression.Numeral(number, kind, token.span());
        } catch (NumberFormatException notDecimal) {
            throw token.span().refusal("code.unexpected", BadInput.quote(token.text()));
        }
    }
}
