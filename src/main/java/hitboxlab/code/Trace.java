package hitboxlab.code;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One run of a listing. The results are in the order in which they came, and only if they were asked for. */
public record Trace(
        Map<Statement, Result> results,
        boolean hit,
        Optional<Fault> fault,
        Optional<Statement> stoppedAt,
        boolean cutAFraction,
        int steps) {
    private static final int LONGEST_WORKING = 2_000;

    public record Result(Value value, List<Object> working) {}

    /** Empty for a statement that did not run. */
    public Optional<Value> resultOf(Statement statement) {
        return Optional.ofNullable(results.get(statement)).map(Result::value);
    }

    /** A statement that ran, with values in place of its names: {@code abs(-10) < 10}. */
    public String filledIn(Statement statement, Function<BigDecimal, String> digits) {
        StringBuilder text = new StringBuilder();
        for (Object piece : requireNonNull(results.get(statement)).working) {
            if (text.length() > LONGEST_WORKING) {
                return text + "…";
            }
            text.append(piece instanceof Value value ? value.text(digits) : piece);
        }
        return text.toString();
    }
}
