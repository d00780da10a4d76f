package hitboxlab.check.repair;

import hitboxlab.lang.run.Watcher;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Statement;
import org.jspecify.annotations.Nullable;

/** A run that this watches works out another expression for one statement, so the paste need not be read again. */
public record Edited(Statement changed, Expression instead) implements Watcher {
    @Override
    public @Nullable Expression expressionOf(Statement statement) {
        return Statement.same(statement, changed) ? instead : statement.expression();
    }
}
