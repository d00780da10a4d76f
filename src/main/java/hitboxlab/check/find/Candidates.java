package hitboxlab.check.find;

import static java.util.Objects.requireNonNull;

import hitboxlab.check.names.Guess;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** This class ranks the functions of a paste by how much each looks like a hit test, without running any. */
public final class Candidates {
    private static final int MOST = 12;
    private static final Pattern TELLING = Pattern.compile(
            "(?i)coll?i[sdz]|koll?i|hit|inter[sc]e|overlap|aabb|touch|crash|bump|meet|clash|碰|撞|相交|重[叠疊]|pengzhuang");
    private static final Set<String> OTHER_TESTS = Set.of(("contains contain inside within point circle circles ball2 "
                    + "line ray segment polygon sphere top bottom left right above below wall walls border screen x y "
                    + "horizontal vertical mouse tile map equals swept")
            .split(" "));

    /** A group holds the candidates of one function. A named one says by its name that it is a hit test. */
    public record Group(Routine home, boolean named, Optional<Candidate> whole, Supplier<List<Candidate>> conditions) {}

    private final Program program;
    private final CallGraph calls;

    public Candidates(Program program) {
        this.program = program;
        calls = new CallGraph(program);
    }

    /** The likeliest come first. */
    public List<Group> ranked(Predicate<Routine> allowed) {
        Routine topLevel = program.topLevel();
        List<Routine> routines = new ArrayList<>(program.routines());
        routines.removeIf(routine -> routine.form() == Routine.Form.CONSTRUCTOR || calls.weight(routine) == 0);
        if (Weights.of(topLevel.body()) > 0) {
            routines.add(topLevel);
        }
        routines.removeIf(allowed.negate());
        IdentityHashMap<Routine, Integer> scores = new IdentityHashMap<>();
        routines.forEach(routine -> scores.put(routine, ownScore(routine)));
        routines.sort(Comparator.comparing(routine -> -requireNonNull(scores.get(routine))));
        List<Routine> best = new ArrayList<>(routines.subList(0, Math.min(MOST, routines.size())));
        for (Routine routine : best) {
            scores.merge(routine, best.stream().anyMatch(caller -> serves(routine, caller)) ? -3 : 0, Integer::sum);
        }
        best.sort(Comparator.comparing(routine -> -requireNonNull(scores.get(routine))));
        return best.stream().map(this::group).toList();
    }

    private int ownScore(Routine routine) {
        return (TELLING.matcher(routine.name()).find() ? 4 : 0)
                + (namesAnotherTest(routine) ? -5 : 0)
                + (routine.returnsAValue() ? 2 : 0)
                + (hasLoop(routine) ? -1 : 0)
                + (calls.weight(routine) >= 2 ? 1 : -2);
    }

    private static boolean namesAnotherTest(Routine routine) {
        return Guess.wordsOf(routine.name()).stream().anyMatch(OTHER_TESTS::contains);
    }

    private static boolean isNamed(Routine routine) {
        return TELLING.matcher(routine.name()).find() && !namesAnotherTest(routine);
    }

    private static boolean hasLoop(Routine routine) {
        return Statement.flatten(routine.body()).stream()
                .anyMatch(statement -> statement instanceof Statement.While || statement instanceof Statement.ForEach);
    }

    /** It tells whether it is a helper of another test, and not a test that the game's own code calls. */
    private boolean serves(Routine routine, Routine caller) {
        return !caller.isSameAs(routine)
                && caller.returnsAValue()
                && (isNamed(caller) || !isNamed(routine))
                && (!hasLoop(caller) || !isNamed(routine))
                && (calls.usedBy(caller).contains(routine.name())
                        || caller.range().contains(routine.range()));
    }

    private Group group(Routine routine) {
        boolean topLevel = routine.isTopLevel();
        Conditions conditions = new Conditions(routine, program);
        Candidate whole = null;
        if (topLevel && routine.returnsAValue()) {
            whole = conditions.withoutSamples();
        } else if (!topLevel
                && !routine.name().equalsIgnoreCase("main")
                && (routine.returnsAValue() || !conditions.hasEffects())) {
            whole = new Candidate(routine, routine, Candidate.Extent.WHOLE, List.of());
        }
        return new Group(routine, isNamed(routine), Optional.ofNullable(whole), conditions::all);
    }
}
