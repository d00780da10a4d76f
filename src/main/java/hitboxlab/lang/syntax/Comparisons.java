package hitboxlab.lang.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** This class finds the comparisons in an expression. */
public final class Comparisons {
    private Comparisons() {}

    public static boolean isOne(Expression expression) {
        return expression instanceof Expression.Chain chain
                && (chain.links().get(0).operator().orders()
                        || chain.links().get(0).operator().equates());
    }

    /** They come in the order in which they are worked out. Python's {@code a < b < c} is two. */
    public static List<Expression.Chain> in(Expression expression, CodeLanguage language) {
        List<Expression.Chain> found = new ArrayList<>();
        expression.parts().forEach(part -> found.addAll(in(part, language)));
        if (expression instanceof Expression.Chain chain && isOne(chain)) {
            if (language == CodeLanguage.PYTHON && chain.links().size() > 1) {
                IntStream.range(0, chain.links().size()).forEach(link -> found.add(linkOf(chain, link)));
            } else {
                found.add(chain);
            }
        }
        return found;
    }

    /** A link is one operator of a chain, with the part on each side of it. */
    public static Expression.Chain linkOf(Expression.Chain chain, int link) {
        List<Expression> sides = chain.parts().subList(link, link + 2);
        return new Expression.Chain(
                sides,
                List.of(chain.links().get(link)),
                sides.get(0).range().through(sides.get(1).range()));
    }
}
