package hitboxlab.mover.read;

import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Program;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.Statement;
import java.util.List;

/** JavaScript's "for … in" gives indexes. A loop that never uses them as indexes takes them for the walls. */
final class IndexLoops {
    private IndexLoops() {}

    static void refuseSlips(Program program, List<Routine> routines) {
        for (Routine routine : program.language().isJavaScript() ? routines : List.<Routine>of()) {
            for (Statement statement : Statement.flatten(routine.body())) {
                // The parser makes a call of Object.keys out of the word "in".
                if (statement instanceof Statement.ForEach loop
                        && loop.expression() instanceof Expression.Call keys
                        && keys.callee().range().in(program.source()).equals("in")
                        && !usesAnIndex(loop, program.source())) {
                    throw keys.callee().range().rejected("mover.for-in").meaning("of");
                }
            }
        }
    }

    private static boolean usesAnIndex(Statement.ForEach loop, String source) {
        String variable = loop.target().range().in(source);
        return Statement.expressionsIn(loop.inner()).stream()
                .filter(Expression.Item.class::isInstance)
                .flatMap(item -> ((Expression.Item) item).index().flatten().stream())
                .anyMatch(part ->
                        part instanceof Expression.Name name && name.name().equals(variable));
    }
}
