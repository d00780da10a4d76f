package hitboxlab.lang.run;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Comparisons;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A working is an expression with values in place of its names, as a list of symbols and values. */
final class Working {
    private final List<Object> pieces = new ArrayList<>();
    private final Function<Expression, @Nullable Value> values;
    private final CodeLanguage language;

    /** It holds the text if the working is spelled as it was written. Otherwise it is empty. */
    private final String source;

    private Working(Function<Expression, @Nullable Value> values, CodeLanguage language, String source) {
        this.source = source;
        this.values = values;
        this.language = language;
    }

    static List<Object> of(Expression expression, Function<Expression, @Nullable Value> values, CodeLanguage language) {
        Working working = new Working(values, language, "");
        working.add(expression, false);
        return working.pieces;
    }

    /**
     * This working is for stepping by comparison: one inside the expression shows only what it gave, and calls keep
     * their full names.
     */
    static List<Object> ofPart(Expression expression, Function<Expression, @Nullable Value> values, Program program) {
        Working working = new Working(values, program.language(), program.source());
        Expression shown = expression instanceof Expression.Assign assign && assign.operator() == null
                ? assign.value()
                : expression;
        while (shown instanceof Expression.Group group) {
            shown = group.inner();
        }
        working.expand(shown, false);
        return working.pieces;
    }

    private void add(Expression expression, boolean afterSign) {
        Expression bare = expression instanceof Expression.Group group ? group.inner() : expression;
        if (!source.isEmpty() && Comparisons.isOne(bare)) {
            leaf(bare, false);
        } else {
            expand(expression, afterSign);
        }
    }

    private void expand(Expression expression, boolean afterSign) {
        if (expression instanceof Expression.Chain chain) {
            add(chain.parts().get(0), afterSign);
            for (int i = 0; i < chain.links().size(); i++) {
                Expression.Link link = chain.links().get(i);
                pieces.add(" " + link.symbol().text() + " ");
                add(chain.parts().get(i + 1), link.operator().isArithmetic());
            }
        } else if (!source.isEmpty()
                && expression instanceof Expression.Call call
                && call.callee() instanceof Expression.Member member
                && member.owner() instanceof Expression.Items) {
            add(member.owner(), false);
            pieces.add(
                    source.substring(member.owner().range().end(), call.range().end())
                            .replaceAll("\\s+", " "));
        } else if (expression instanceof Expression.Call call && showsArguments(call)) {
            join(nameOf(call) + "(", call.arguments(), List.of(", "), ")");
        } else if (expression instanceof Expression.Group) {
            join("(", expression.parts(), List.of(), ")");
        } else if (expression instanceof Expression.Items) {
            int bracket = source.isEmpty()
                    ? 0
                    : Math.max(0, "[{(".indexOf(source.charAt(expression.range().start())));
            join(
                    "[{(".substring(bracket, bracket + 1),
                    expression.parts(),
                    List.of(", "),
                    "]})".substring(bracket, bracket + 1));
        } else if (expression instanceof Expression.Conditional choice && language.indents()) {
            join("", List.of(choice.then(), choice.condition(), choice.otherwise()), List.of(" if ", " else "), "");
        } else if (expression instanceof Expression.Conditional) {
            join("", expression.parts(), List.of(" ? ", " : "), "");
        } else if (expression instanceof Expression.Unary unary) {
            pieces.add(
                    unary.symbol().text().equals("not")
                            ? "not "
                            : unary.symbol().text());
            add(unary.operand(), true);
        } else if (expression instanceof Expression.Cast cast) {
            pieces.add("(" + cast.type().name() + ") ");
            add(cast.operand(), true);
        } else if (expression instanceof Expression.Assign assign) {
            if (assign.operator() != null) {
                leaf(assign.target(), false);
                pieces.add(" " + assign.symbol().text().charAt(0) + " ");
            }
            add(assign.value(), assign.operator() != null);
        } else {
            leaf(expression, afterSign);
        }
    }

    private String nameOf(Expression.Call call) {
        return !source.isEmpty()
                        && call.callee() instanceof Expression.Member member
                        && BuiltIns.isNamespace(member.owner())
                ? member.range().in(source)
                : call.name();
    }

    /** A getter shows only its value, and so does a call that is given whole objects. */
    private boolean showsArguments(Expression.Call call) {
        for (Expression argument : call.arguments()) {
            Value value = values.apply(argument);
            if (value instanceof External
                    || value instanceof Value.Closure
                    || (value instanceof Value.Fields object
                            && object.origin != null
                            && object.shape == Value.Fields.Shape.HOSTED)) {
                return false;
            }
        }
        return !call.arguments().isEmpty();
    }

    private void leaf(Expression expression, boolean afterSign) {
        Value value = expression instanceof Expression.Numeral numeral
                ? new Value.Quantity(numeral.number(), NumberKind.EXACT, false)
                : values.apply(expression);
        boolean signsCollide =
                afterSign && value instanceof Value.Quantity && value.number().signum() < 0;
        pieces.addAll(value == null ? List.of("…") : signsCollide ? List.of("(", value, ")") : List.of(value));
    }

    private void join(String before, List<Expression> parts, List<String> separators, String after) {
        pieces.add(before);
        for (int i = 0; i < parts.size(); i++) {
            pieces.add(i == 0 ? "" : separators.get(Math.min(i, separators.size()) - 1));
            add(parts.get(i), false);
        }
        pieces.add(after);
    }
}
