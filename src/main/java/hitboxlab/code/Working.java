package hitboxlab.code;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An expression with values in place of its names, as a list of symbols and values. */
final class Working {
    private final List<Object> pieces = new ArrayList<>();
    private final Function<Expression, @Nullable Value> values;

    private Working(Function<Expression, @Nullable Value> values) {
        this.values = values;
    }

    static List<Object> of(Expression expression, Function<Expression, @Nullable Value> values) {
        Working working = new Working(values);
        working.add(expression, false);
        return working.pieces;
    }

    private void add(Expression expression, boolean afterSign) {
        if (expression instanceof Expression.Chain chain) {
            add(chain.parts().get(0), afterSign);
            for (int i = 0; i < chain.links().size(); i++) {
                Expression.Link link = chain.links().get(i);
                pieces.add(" "
                        + (link.symbol().is("is") && link.operator() == Operator.UNEQUAL
                                ? "is not"
                                : link.symbol().text())
                        + " ");
                add(chain.parts().get(i + 1), link.operator().isArithmetic());
            }
        } else if (expression instanceof Expression.Call call && Calls.isBuiltIn(call)) {
            join(call.name() + "(", call.arguments(), List.of(", "), ")");
        } else if (expression instanceof Expression.Form form && form.shape() != Expression.Shape.INDEX) {
            switch (form.shape()) {
                case GROUP -> join("(", form.parts(), List.of(), ")");
                case LIST -> join("[", form.parts(), List.of(", "), "]");
                case CHOOSE -> join("", form.parts(), List.of(" ? ", " : "), "");
                default -> {
                    pieces.add(
                            form.shape() == Expression.Shape.CAST
                                    ? "(" + form.label() + ") "
                                    : form.label().equals("not") ? "not " : form.label());
                    add(form.parts().get(0), true);
                }
            }
        } else {
            leaf(expression, afterSign);
        }
    }

    private void leaf(Expression expression, boolean afterSign) {
        Value value = expression instanceof Expression.Numeral numeral
                ? new Value.Quantity(numeral.number(), numeral.kind(), false)
                : expression instanceof Expression.Constant constant ? constant.value() : values.apply(expression);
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
