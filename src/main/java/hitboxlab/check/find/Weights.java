package hitboxlab.check.find;

import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Statement;
import java.util.List;
import java.util.regex.Pattern;

/** A weight is how much testing a piece of code does: its comparisons, and its calls to a library's test. */
final class Weights {
    private static final int WHOLE_TEST = 4;
    private static final Pattern LIBRARY_TEST = Pattern.compile("(?i)intersect|overlap|colli|RectangleToRectangle");

    private Weights() {}

    static int of(List<Statement> block) {
        int weight = 0;
        for (Statement statement : Statement.flatten(block)) {
            Expression expression = statement instanceof Statement.While ? null : statement.expression();
            weight += expression == null ? 0 : of(expression);
            weight += statement instanceof Statement.Broken broken ? broken.comparisons() : 0;
        }
        return weight;
    }

    static int of(Expression expression) {
        int weight = 0;
        for (Expression part : expression.flatten()) {
            if (part instanceof Expression.Chain chain) {
                weight += (int) chain.links().stream()
                        .filter(link -> link.operator().orders())
                        .count();
            } else if (part instanceof Expression.Call call && !call.arguments().isEmpty()) {
                weight += LIBRARY_TEST.matcher(call.name()).find() ? WHOLE_TEST : 0;
            }
        }
        return weight;
    }
}
