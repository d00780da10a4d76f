package hitboxlab.check.find;

import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Patterns;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.Statement;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A loop that cannot change the answer can still keep it from being given. */
final class Loops {
    private Loops() {}

    /** Whether it has to be run to see if it ends: it counts with its own numbers, or nothing in it changes its condition. */
    static boolean mayNotEnd(Statement.While loop, Routine routine, CallGraph calls) {
        List<Expression> condition = loop.expression().flatten();
        if (condition.stream().anyMatch(Expression.Call.class::isInstance)) {
            return false;
        }
        Set<String> names = CallGraph.namesIn(loop.expression());
        boolean counts = !names.isEmpty() && names.stream().allMatch(name -> startsAsANumber(name, routine));
        return counts || (!hasAWayOut(loop) && Collections.disjoint(names, mayChange(loop, calls)));
    }

    private static boolean startsAsANumber(String name, Routine routine) {
        Statement setter = routine.setters().get(name);
        return setter != null && Patterns.valueOf(setter) instanceof Expression.Numeral;
    }

    private static Set<String> mayChange(Statement.While loop, CallGraph calls) {
        Set<String> names = new HashSet<>();
        for (Expression part : Statement.expressionsIn(loop.inner())) {
            if (part instanceof Expression.Assign assign) {
                names.addAll(CallGraph.namesIn(assign.target()));
            } else if (part instanceof Expression.Call call) {
                names.addAll(CallGraph.namesIn(call));
                calls.reachedFrom(Set.of(call.name())).forEach(helper -> names.addAll(calls.usedBy(helper)));
            }
        }
        return names;
    }

    private static boolean hasAWayOut(Statement.While loop) {
        return Statement.flatten(loop.inner()).stream()
                .anyMatch(statement -> statement instanceof Statement.Break
                        || statement instanceof Statement.Return
                        || statement instanceof Statement.Throw
                        || statement instanceof Statement.Unread
                        || statement instanceof Statement.Broken);
    }

    static void refuseEndless(Routine routine) {
        for (Statement statement : routine.body()) {
            if (statement instanceof Statement.While loop
                    && loop.expression() instanceof Expression.Truth truth
                    && truth.holds()
                    && !hasAWayOut(loop)) {
                throw loop.range().rejected("code.endless");
            }
        }
    }
}
