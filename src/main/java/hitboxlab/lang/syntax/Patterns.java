package hitboxlab.lang.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pattern is what stands on the left of an assignment: a name, or a list or object that is taken apart. */
public final class Patterns {
    private Patterns() {}

    /** It lists the variables that get a value. A field or an item is not one. */
    public static List<Expression.Name> namesIn(Expression pattern) {
        if (pattern instanceof Expression.Name name) {
            return List.of(name);
        } else if (pattern instanceof Expression.Member
                || pattern instanceof Expression.Item
                || (pattern instanceof Expression.Unary unary && unary.sign() == Expression.Sign.POINTER)) {
            return List.of();
        } else if (pattern instanceof Expression.Assign withDefault) {
            return namesIn(withDefault.target());
        }
        List<Expression.Name> names = new ArrayList<>();
        for (Expression part : pattern.parts()) {
            names.addAll(namesIn(part));
        }
        return names;
    }

    /** The target is what a statement declares or assigns to, if it does either. */
    public static @Nullable Expression targetOf(Statement statement) {
        if (statement instanceof Statement.Declare declare) {
            return declare.target();
        } else if (statement instanceof Statement.ForEach each) {
            return each.target();
        }
        return statement instanceof Statement.Do && statement.expression() instanceof Expression.Assign assign
                ? assign.target()
                : null;
    }

    public static List<String> namesSetBy(Statement statement) {
        Expression target = targetOf(statement);
        return target == null
                ? List.of()
                : namesIn(target).stream().map(Expression.Name::name).toList();
    }

    /** The value is what a declaration or a plain assignment stores. */
    public static @Nullable Expression valueOf(Statement statement) {
        if (statement instanceof Statement.Declare) {
            return statement.expression();
        }
        return statement instanceof Statement.Do
                        && statement.expression() instanceof Expression.Assign assign
                        && assign.operator() == null
                ? assign.value()
                : null;
    }

    public static boolean isSelf(Expression expression) {
        return expression instanceof Expression.Name name
                && (name.name().equals("this") || name.name().equals("self"));
    }
}
