package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;

/** Shorthands by which a constructor sets a field, written out as the assignment that they stand for. */
final class Initializers {
    private Initializers() {}

    static Statement ofField(Expression.Name field, Expression value) {
        SourceRange at = field.range();
        Expression target =
                new Expression.Member(new Expression.Name("this", at), new Expression.Symbol("->", at), field, at);
        return Parser.doing(new Expression.Assign(
                target, null, new Expression.Symbol("=", at), value, false, at.through(value.range())));
    }
}
