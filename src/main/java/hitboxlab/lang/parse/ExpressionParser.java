package hitboxlab.lang.parse;

import static java.util.Objects.requireNonNull;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Operator;
import hitboxlab.lang.syntax.SourceRange;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * This parser reads what the expressions of all the languages have in common. Each family adds its own forms through
 * the hooks.
 */
abstract class ExpressionParser {
    private static final Set<String> ASSIGNING = Set.of(
            "=", "+=", "-=", "*=", "/=", "%=", "//=", "**=", "&=", "|=", "^=", "<<=", ">>=", "&&=", "||=", "??=");

    final Tokens in;
    final CodeLanguage language;

    ExpressionParser(Tokens in) {
        this.in = in;
        language = in.language;
    }

    /** It reads an operand that only this family has, or gives null. */
    abstract @Nullable Expression ownOperand();

    /** It adds a suffix that only this family has, or gives null. */
    @Nullable
    Expression ownSuffix(Expression operand) {
        return null;
    }

    /** It reads a whole expression. Families in which an assignment has a value override it. */
    Expression expression() {
        return conditional();
    }

    Expression conditional() {
        return binary(1);
    }

    Expression argument() {
        return expression();
    }

    /** It tells whether the statement goes on with the next token. */
    final boolean goesOn() {
        return !(language.indents() && in.peek().startsLine());
    }

    final boolean seesAssignment() {
        return in.seesAny(ASSIGNING) && goesOn();
    }

    final Expression assignment(Expression target, Supplier<Expression> readValue) {
        if (!isTarget(target) || in.peek(1).is("<")) {
            throw Slips.unexpected(in);
        }
        Token symbol = in.take();
        Operator operator =
                Grammar.operator(symbol.text().substring(0, symbol.text().length() - 1), language);
        in.descend();
        Expression value = readValue.get();
        in.ascend();
        return new Expression.Assign(target, operator, symbol.symbol(), value, false, in.from(target.range()));
    }

    private static boolean isTarget(Expression target) {
        return !(target instanceof Expression.Chain
                || target instanceof Expression.Numeral
                || target instanceof Expression.Truth
                || (target instanceof Expression.Unary unary && unary.sign() != Expression.Sign.POINTER));
    }

    final Expression binary(int lowestRank) {
        Expression left = unary();
        for (int rank = nextRank(); rank >= lowestRank; rank = nextRank()) {
            List<Expression> parts = new ArrayList<>(List.of(left));
            List<Expression.Link> links = new ArrayList<>();
            while (nextRank() == rank) {
                Expression.Link link = link();
                links.add(link);
                parts.add(rightOf(link, rank));
            }
            left = new Expression.Chain(parts, links, in.from(left.range()));
        }
        return left;
    }

    private Expression rightOf(Expression.Link link, int rank) {
        in.descend();
        boolean typeTest = link.operator() == Operator.BELONGS && language.declaresTypes();
        if (typeTest) {
            in.accept("not");
        }
        Expression right = binary(rank == Grammar.POWER_RANK ? rank : rank + 1);
        if (typeTest && in.peek().isWord()) {
            in.take();
        }
        in.ascend();
        boolean belongs = link.operator() == Operator.BELONGS || link.operator() == Operator.NOT_BELONGS;
        return belongs ? new Expression.Opaque(right.range()) : right;
    }

    /** It is 0 if no operator comes next. */
    private int nextRank() {
        Operator operator = nextOperator();
        return operator == null ? 0 : Grammar.rank(operator, language);
    }

    private @Nullable Operator nextOperator() {
        if (!goesOn() || in.peek().kind() == Token.Kind.TEXT) {
            return null;
        } else if (language.indents() && in.sees("not") && in.peek(1).is("in")) {
            return Operator.NOT_BELONGS;
        } else if (language == CodeLanguage.PYTHON
                && in.sees("is")
                && in.peek(1).is("not")) {
            return Operator.NOT_SAME;
        }
        return Grammar.operator(in.peek().text(), language);
    }

    private Expression.Link link() {
        Operator operator = requireNonNull(nextOperator());
        Token first = in.take();
        boolean twoWords = first.isWord() && (operator == Operator.NOT_BELONGS || operator == Operator.NOT_SAME);
        String text = twoWords ? first.text() + " " + in.take().text() : first.text();
        requireOperand();
        return new Expression.Link(operator, new Expression.Symbol(text, in.from(first)));
    }

    private void requireOperand() {
        if (!goesOn()) {
            throw Slips.unexpected(in);
        }
    }

    final Expression unary() {
        Token first = in.peek();
        Expression.Sign sign = first.kind() == Token.Kind.TEXT ? null : sign(first.text());
        boolean counts = (first.is("++") || first.is("--")) && !language.spellsLogic();
        if (sign == null && !counts) {
            return suffixed(operand());
        }
        in.take();
        requireOperand();
        in.descend();
        Expression operand =
                binary(sign == Expression.Sign.NOT && language.indents() ? Grammar.NOT_RANK : Grammar.POWER_RANK);
        in.ascend();
        return sign == null
                ? counting(operand, first, false, in.from(first))
                : new Expression.Unary(sign, first.symbol(), operand, in.from(first));
    }

    private Expression.@Nullable Sign sign(String spelling) {
        return switch (spelling) {
            case "-" -> Expression.Sign.MINUS;
            case "+" -> Expression.Sign.PLUS;
            case "~" -> Expression.Sign.COMPLEMENT;
            case "#" -> language == CodeLanguage.LUA ? Expression.Sign.LENGTH : null;
            case "..." -> language.isJavaScript() ? Expression.Sign.SPREAD : null;
            case "&" -> language.isC() ? Expression.Sign.POINTER : null;
            case "*", "**" ->
                language.isC()
                        ? Expression.Sign.POINTER
                        : language == CodeLanguage.PYTHON ? Expression.Sign.SPREAD : null;
            default -> Grammar.isNot(spelling, language) ? Expression.Sign.NOT : null;
        };
    }

    private static Expression counting(Expression target, Token symbol, boolean givesOldValue, SourceRange range) {
        Expression one = new Expression.Numeral(BigDecimal.ONE, "int", symbol.range());
        Operator operator = symbol.is("++") ? Operator.PLUS : Operator.MINUS;
        return new Expression.Assign(target, operator, symbol.symbol(), one, givesOldValue, range);
    }

    final Expression operand() {
        Token first = in.peek();
        Expression literal = Literals.of(first, language);
        if (literal != null) {
            in.take();
            return literal;
        }
        in.descend();
        Expression operand = ownOperand();
        if (operand == null && in.accept("(")) {
            Expression inner = expression();
            in.expect(")");
            operand = new Expression.Group(inner, in.from(first));
        } else if (operand == null) {
            if (!first.isWord() || Grammar.isKeyword(first.text(), language)) {
                throw Slips.unexpected(in);
            }
            operand = in.take().name();
        }
        in.ascend();
        return operand;
    }

    final Expression suffixed(Expression operand) {
        int outer = in.depth();
        Expression whole = operand;
        for (Expression longer = suffix(whole); longer != null; longer = suffix(whole)) {
            whole = longer;
            in.descend();
        }
        in.ascendTo(outer);
        return whole;
    }

    private @Nullable Expression suffix(Expression operand) {
        Expression own = goesOn() ? ownSuffix(operand) : null;
        if (own != null || !goesOn()) {
            return own;
        } else if (in.sees(".")) {
            return member(operand);
        } else if (in.sees("(")) {
            List<Expression> arguments = arguments();
            return new Expression.Call(operand, arguments, in.from(operand.range()));
        } else if (in.sees("[")) {
            Expression index = listed("[", "]", this::argument).stream()
                    .reduce((a, b) -> new Expression.Opaque(a.range().through(b.range())))
                    .orElseGet(() -> new Expression.Opaque(in.last().range()));
            return new Expression.Item(operand, index, in.from(operand.range()));
        } else if ((in.sees("++") || in.sees("--"))
                && !language.spellsLogic()
                && !in.peek().startsLine()) {
            Token symbol = in.take();
            return counting(operand, symbol, true, in.from(operand.range()));
        }
        return null;
    }

    final Expression member(Expression owner) {
        Token link = in.take();
        Token name = in.word();
        return new Expression.Member(owner, link.symbol(), name.name(), in.from(owner.range()));
    }

    final List<Expression> arguments() {
        return listed("(", ")", this::argument);
    }

    /** It reads things between brackets and commas. A comma may follow the last. */
    final <T> List<T> listed(String opener, String closer, Supplier<T> one) {
        in.expect(opener);
        in.descend();
        List<T> all = new ArrayList<>();
        while (!in.sees(closer)) {
            all.add(one.get());
            if (!in.accept(",") && !(language == CodeLanguage.LUA && in.accept(";"))) {
                break;
            }
        }
        in.expect(closer);
        in.ascend();
        return all;
    }

    /** It reads a name, a ":" or "=", and a value. */
    final Expression named() {
        Token name = in.take();
        in.take();
        Expression value = argument();
        return new Expression.Named(keyOf(name), value, in.from(name));
    }

    final String keyOf(Token name) {
        return Literals.of(name, language) instanceof Expression.Text text ? text.text() : name.text();
    }

    /** "a, b" is a list, and "a" alone is not. */
    final Expression oneOrSeveral(Supplier<Expression> one) {
        Expression first = one.get();
        if (!in.sees(",")) {
            return first;
        }
        List<Expression> all = new ArrayList<>(List.of(first));
        while (in.accept(",") && goesOn() && !in.peek().closes() && !in.sees("=")) {
            all.add(one.get());
        }
        return new Expression.Items(all, false, in.from(first.range()));
    }
}
