package hitboxlab.listing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Builds the statements of a listing by recursive descent. */
final class Parser {
    private final List<Token> tokens;
    private int next;

    private Parser(String source) {
        tokens = Lexer.tokens(source);
    }

    static List<Statement> parse(String source) {
        return new Parser(source).statementsUntil("");
    }

    private List<Statement> statementsUntil(String end) {
        List<Statement> statements = new ArrayList<>();
        while (!accept(end)) {
            statements.add(statement());
        }
        return statements;
    }

    private Statement statement() {
        if (accept("if")) {
            expect("(");
            Expression condition = expression(0);
            expect(")");
            List<Statement> body = accept("{") ? statementsUntil("}") : List.of(statement());
            return new Statement(Statement.Kind.IF, "", condition, body);
        }
        if (accept("return")) {
            return ending(Statement.Kind.RETURN, "");
        }
        expect("var");
        if (!peek().isName()) {
            throw expected("a name");
        }
        String target = take().text();
        expect("=");
        return ending(Statement.Kind.ASSIGN, target);
    }

    private Statement ending(Statement.Kind kind, String target) {
        Expression value = expression(0);
        expect(";");
        return new Statement(kind, target, value, List.of());
    }

    private Expression expression(int aboveRank) {
        Expression left = operand();
        while (true) {
            Operator operator = Operator.written(peek().text());
            if (operator == null || operator.rank <= aboveRank) {
                return left;
            }
            next++;
            Expression right = expression(operator.rank);
            left = new Expression.Binary(left, operator, right, left.span().through(right.span()));
        }
    }

    private Expression operand() {
        Token first = peek();
        if (accept("(")) {
            return new Expression.Group(expression(0), first.span().through(expect(")")));
        }
        if (accept("Math.abs")) {
            expect("(");
            return new Expression.Abs(expression(0), first.span().through(expect(")")));
        }
        if (accept("true") || accept("false")) {
            return new Expression.Literal(new Value.Truth(first.text().equals("true")), first.span());
        }
        if (first.isNumber()) {
            return new Expression.Literal(new Value.Exact(new BigDecimal(take().text())), first.span());
        }
        if (first.isName()) {
            return new Expression.Name(take().text(), first.span());
        }
        throw expected("a value");
    }

    private Token peek() {
        return tokens.get(next);
    }

    private Token take() {
        return tokens.get(next++);
    }

    private boolean accept(String text) {
        boolean found = peek().text().equals(text);
        if (found) {
            next++;
        }
        return found;
    }

    private Span expect(String text) {
        if (!peek().text().equals(text)) {
            throw expected(text);
        }
        return take().span();
    }

    /** Listings ship with the program, so a fault in one is a programming error and not bad input. */
    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException(
                "line " + peek().span().line() + ": expected " + what + " but found " + peek().text());
    }
}
