package hitboxlab.listing;

import static java.util.Objects.requireNonNull;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a listing on a scene in exact arithmetic, and keeps what every statement gave. */
final class Evaluator {
    private static final MathContext QUOTIENT = new MathContext(100);

    private final Map<String, Value> variables = new HashMap<>();
    private final Map<Statement, Value> results = new HashMap<>();

    private Evaluator() {}

    static Trace run(List<Statement> body, Scene scene) {
        Evaluator evaluator = new Evaluator();
        evaluator.bind("r1", scene.r1());
        evaluator.bind("r2", scene.r2());
        Value returned = requireNonNull(evaluator.execute(body), "the listing returns nothing");
        return new Trace(Map.copyOf(evaluator.variables), Map.copyOf(evaluator.results), returned.holds());
    }

    private void bind(String name, Rect rect) {
        variables.put(name + ".x", new Value.Exact(rect.x()));
        variables.put(name + ".y", new Value.Exact(rect.y()));
        variables.put(name + ".width", new Value.Exact(rect.width()));
        variables.put(name + ".height", new Value.Exact(rect.height()));
    }

    /** Gives the returned value, or null when the statements run out first. */
    private @Nullable Value execute(List<Statement> statements) {
        for (Statement statement : statements) {
            Value value = evaluate(statement.expression);
            results.put(statement, value);
            Value returned = switch (statement.kind) {
                case RETURN -> value;
                case IF -> value.holds() ? execute(statement.body) : null;
                case ASSIGN -> {
                    variables.put(statement.target, value);
                    yield null;
                }
            };
            if (returned != null) {
                return returned;
            }
        }
        return null;
    }

    private Value evaluate(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return literal.value();
        } else if (expression instanceof Expression.Name name) {
            return requireNonNull(variables.get(name.name()), name.name());
        } else if (expression instanceof Expression.Group group) {
            return evaluate(group.inner());
        } else if (expression instanceof Expression.Abs abs) {
            return new Value.Exact(number(abs.inner()).abs());
        }
        Expression.Binary binary = (Expression.Binary) expression;
        return apply(binary.left(), binary.operator(), binary.right());
    }

    private Value apply(Expression left, Operator operator, Expression right) {
        return switch (operator) {
            case OR -> new Value.Truth(evaluate(left).holds() || evaluate(right).holds());
            case AND ->
                new Value.Truth(evaluate(left).holds() && evaluate(right).holds());
            case LESS -> new Value.Truth(number(left).compareTo(number(right)) < 0);
            case AT_MOST -> new Value.Truth(number(left).compareTo(number(right)) <= 0);
            case GREATER -> new Value.Truth(number(left).compareTo(number(right)) > 0);
            case AT_LEAST -> new Value.Truth(number(left).compareTo(number(right)) >= 0);
            case PLUS -> new Value.Exact(number(left).add(number(right)));
            case MINUS -> new Value.Exact(number(left).subtract(number(right)));
            case TIMES -> new Value.Exact(number(left).multiply(number(right)));
            case DIVIDE -> new Value.Exact(quotient(number(left), number(right)));
        };
    }

    private BigDecimal number(Expression expression) {
        return evaluate(expression).number();
    }

    /** The exact division is tried first because it is many times faster than working out 100 digits. */
    private static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
        try {
            return dividend.divide(divisor);
        } catch (ArithmeticException neverEnds) {
            return dividend.divide(divisor, QUOTIENT);
        }
    }
}
