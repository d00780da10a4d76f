package hitboxlab.mover.read;

import hitboxlab.code.names.Vocabulary;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Program;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.Statement;
import java.util.List;

/** JavaScript's "for … in" gives indexes. A loop that asks one for a field takes it for the wall. */
final class IndexLoops {
    private IndexLoops() {}

    static void refuseSlips(Program program, List<Routine> routines) {
        for (Routine routine : program.language().isJavaScript() ? routines : List.<Routine>of()) {
            for (Statement statement : Statement.flatten(routine.body())) {
                // The parser makes a call of Object.keys out of the word "in".
                if (statement instanceof Statement.ForEach loop
                        && loop.expression() instanceof Expression.Call keys
                        && keys.callee().range().in(program.source()).equals("in")
                        && isUsedAsABox(loop.target().range().in(program.source()), loop.inner(), program)) {
                    throw keys.callee().range().rejected("mover.for-in").meaning("of");
                }
            }
        }
    }

    private static boolean isUsedAsABox(String variable, List<Statement> block, Program program) {
        return isAskedForAField(variable, block)
                || Statement.expressionsIn(block).stream()
                        .anyMatch(part -> part instanceof Expression.Call call && handsOn(call, variable, program));
    }

    private static boolean handsOn(Expression.Call call, String variable, Program program) {
        for (Routine helper : program.routinesNamed(call.name())) {
            for (int i = 0;
                    i < Math.min(call.arguments().size(), helper.parameters().size());
                    i++) {
                if (is(call.arguments().get(i), variable)
                        && isAskedForAField(helper.parameters().get(i).name(), helper.body())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isAskedForAField(String variable, List<Statement> block) {
        return Statement.expressionsIn(block).stream()
                .anyMatch(part -> part instanceof Expression.Member member
                        && is(member.owner(), variable)
                        && (Vocabulary.isSure(member.name().name())
                                || MoveWords.isBox(member.name().name())));
    }

    private static boolean is(Expression expression, String variable) {
        return expression instanceof Expression.Name name && name.name().equals(variable);
    }
}
