package hitboxlab.check.find;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Identifiers;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The graph says which names each function uses, itself or through the functions that it calls. It goes by name alone.
 */
final class CallGraph {
    private static final int MOST_FUNCTIONS = 60;

    private final Program program;
    private final IdentityHashMap<Routine, Set<String>> used = new IdentityHashMap<>();
    private final IdentityHashMap<Routine, Integer> weights = new IdentityHashMap<>();

    CallGraph(Program program) {
        this.program = program;
    }

    /** It collects the variables, functions and fields that an expression reads, also inside its lambdas. */
    static Set<String> namesIn(@Nullable Expression expression) {
        Set<String> names = new HashSet<>();
        for (Expression part : expression == null ? List.<Expression>of() : expression.flatten()) {
            if (part instanceof Expression.Name name) {
                names.add(name.name());
            } else if (part instanceof Expression.Member member) {
                names.add(member.name().name());
            } else if (part instanceof Expression.Named named) {
                names.add(named.name());
            } else if (part instanceof Expression.Text text) {
                names.add(text.text());
            } else if (part instanceof Expression.Lambda lambda) {
                names.addAll(namesIn(lambda.routine().body()));
            }
        }
        return names;
    }

    static Set<String> namesIn(List<Statement> block) {
        Set<String> names = new HashSet<>();
        for (Statement statement : Statement.flatten(block)) {
            names.addAll(namesIn(statement.expression()));
            if (statement instanceof Statement.Declare declare && !(declare.target() instanceof Expression.Name)) {
                names.addAll(namesIn(declare.target()));
            }
        }
        return names;
    }

    /** It lists the fields that a function assigns to, and the variables that outlive it. */
    static Set<String> changedBy(Routine routine, CodeLanguage language) {
        Set<String> names = new HashSet<>();
        for (Expression part : Statement.expressionsIn(routine.body())) {
            Expression target = part instanceof Expression.Assign assign ? assign.target() : null;
            if (target instanceof Expression.Member
                    || (target instanceof Expression.Name name && !routine.declares(name.name(), language))) {
                names.add(Identifiers.lastIn(target));
            }
        }
        return names;
    }

    Set<String> usedBy(Routine routine) {
        return used.computeIfAbsent(routine, each -> namesIn(each.body()));
    }

    /** It lists the functions that have one of the names, and those that they call. */
    List<Routine> reachedFrom(Set<String> names) {
        List<Routine> reached = new ArrayList<>();
        Set<String> seen = new HashSet<>(names);
        Deque<String> waiting = new ArrayDeque<>(names);
        while (!waiting.isEmpty() && reached.size() < MOST_FUNCTIONS) {
            for (Routine routine : program.routinesNamed(waiting.pop())) {
                if (reached.size() < MOST_FUNCTIONS) {
                    reached.add(routine);
                    usedBy(routine).stream().filter(seen::add).forEach(waiting::add);
                }
            }
        }
        return reached;
    }

    int weight(Routine routine) {
        int weight = ownWeight(routine);
        for (Routine reached : reachedFrom(usedBy(routine))) {
            weight += reached.isSameAs(routine) ? 0 : ownWeight(reached);
        }
        for (Expression part : Statement.expressionsIn(routine.body())) {
            weight += part instanceof Expression.Lambda lambda ? ownWeight(lambda.routine()) : 0;
        }
        return weight;
    }

    private int ownWeight(Routine routine) {
        return weights.computeIfAbsent(routine, each -> Weights.of(each.body()));
    }
}
