package hitboxlab.listing;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One run of a listing. Each variable is assigned once, so one table serves every step. */
public record Trace(Map<String, Value> variables, Map<Statement, Value> results, boolean hit) {
    /** Empty for a statement that was skipped. */
    public Optional<Value> resultOf(Statement statement) {
        return Optional.ofNullable(results.get(statement));
    }

    /** A statement that ran, with values in place of its names: {@code abs(-10) < 10}. */
    public String filledIn(Statement statement, Function<BigDecimal, String> digits) {
        return filledIn(statement.expression, digits);
    }

    private String filledIn(Expression expression, Function<BigDecimal, String> digits) {
        if (expression instanceof Expression.Binary binary) {
            String right = filledIn(binary.right(), digits);
            boolean signsCollide = right.startsWith("-") && binary.operator().rank >= Operator.PLUS.rank;
            return filledIn(binary.left(), digits) + " " + binary.operator().symbol + " "
                    + (signsCollide ? "(" + right + ")" : right);
        } else if (expression instanceof Expression.Group group) {
            return "(" + filledIn(group.inner(), digits) + ")";
        } else if (expression instanceof Expression.Abs abs) {
            return "abs(" + filledIn(abs.inner(), digits) + ")";
        }
        Value value = expression instanceof Expression.Name name
                ? requireNonNull(variables.get(name.name()))
                : ((Expression.Literal) expression).value();
        return value instanceof Value.Exact ? digits.apply(value.number()) : String.valueOf(value.holds());
    }
}
