package hitboxlab.mover.read;

import hitboxlab.code.bind.Convention;
import hitboxlab.code.find.ReturnCheck;
import hitboxlab.code.names.Guess;
import hitboxlab.code.run.Environment;
import hitboxlab.code.run.Library;
import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Plan;
import hitboxlab.code.run.Supply;
import hitboxlab.code.run.Watcher;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Fault;
import hitboxlab.code.syntax.Halt;
import hitboxlab.code.syntax.Program;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.Scopes;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.Statement;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Goes through a paste's functions, callers before those that they call, until one can be run as a mover. */
public final class MoverFinder {
    private static final int MOST_FUNCTIONS = 40;

    private record Candidate(Plan plan, Discovery found, Bodies bodies) {
        boolean isCalledBy(Candidate other) {
            return !other.plan.entry().isSameAs(plan.entry())
                    && other.found.entered.stream().anyMatch(plan.entry()::isSameAs);
        }

        boolean movesBothAxes() {
            return found.returnsAPair
                    || bodies.placed().stream()
                            .anyMatch(body -> bodies.isMoved(body, Axis.X) && bodies.isMoved(body, Axis.Y));
        }
    }

    private final Program program;
    private final List<Candidate> tried = new ArrayList<>();
    private final List<Candidate> candidates;

    public MoverFinder(Program program) {
        this.program = program;
        MoverDefinitions definitions = new MoverDefinitions(program);
        Optional<Library> library = Library.evidentIn(program);
        for (Routine routine : program.routines()) {
            if (tried.size() < MOST_FUNCTIONS
                    && !routine.name().isEmpty()
                    && !Thread.currentThread().isInterrupted()
                    && (routine.form() == Routine.Form.FUNCTION || routine.form() == Routine.Form.METHOD)) {
                Plan plan = new Plan(program, routine, Outside.world(), definitions, library);
                Discovery found = Discovery.of(plan);
                tried.add(new Candidate(plan, found, new Bodies(plan, found)));
            }
        }
        List<Candidate> movers = tried.stream()
                .filter(candidate -> candidate.bodies.showAMover())
                .toList();
        candidates = movers.stream()
                .sorted(Comparator.comparingLong((Candidate candidate) ->
                                movers.stream().filter(candidate::isCalledBy).count())
                        .thenComparing(candidate -> !candidate.movesBothAxes())
                        .thenComparing(candidate -> candidate.bodies.lists().isEmpty()))
                .toList();
    }

    /** Whether some function changes or returns both x and y of a position, and looks at another rectangle. */
    public boolean movesBothAxes() {
        return candidates.stream().anyMatch(Candidate::movesBothAxes);
    }

    /** Whether one such function goes through a list of rectangles. */
    public boolean hasAList() {
        return candidates.stream()
                .anyMatch(candidate ->
                        candidate.movesBothAxes() && !candidate.bodies.lists().isEmpty());
    }

    /** Halts if the paste cannot run, or holds no mover that can be judged. */
    public Mover read(Convention convention) {
        Halt firstRefusal = null;
        for (Candidate candidate : candidates) {
            try {
                if (firstRefusal == null) {
                    return read(candidate, convention, List.of());
                } else if (candidate.movesBothAxes() && !takesAnAxis(candidate)) {
                    return read(
                            candidate,
                            convention,
                            List.of(Message.of(
                                    "assumed.in-place-of", firstRefusal.fault().reason())));
                }
            } catch (Halt halt) {
                if (!halt.is(Fault.Kind.NOT_UNDERSTOOD)) {
                    throw halt;
                }
                firstRefusal = firstRefusal == null ? halt : firstRefusal;
            }
        }
        if (firstRefusal != null) {
            throw firstRefusal;
        }
        IndexLoops.refuseSlips(program, program.routines());
        throw noMover();
    }

    /** A helper for one axis at a time is right only as its caller uses it. */
    private static boolean takesAnAxis(Candidate candidate) {
        return (candidate.plan.entry().name()
                        + candidate.plan.entry().parameters().stream()
                                .map(Routine.Parameter::name)
                                .toList())
                .matches("(?i).*(axis|horizontal|vertical|direction).*");
    }

    private Halt noMover() {
        Optional<Fault> fault = program.broken().stream()
                .map(Statement.Broken::fault)
                .findFirst()
                .or(() -> tried.stream()
                        .flatMap(each -> each.found.fault.stream())
                        .findFirst());
        return fault.map(Halt::new).orElseGet(() -> new SourceRange(0, 0, 1, 1, 1).notUnderstood("mover.none"));
    }

    private Mover read(Candidate candidate, Convention convention, List<Message> remarks) {
        Plan plan = candidate.plan;
        Discovery found = candidate.found;
        Objections.raiseEarly(plan, found);
        if (found.fault.isPresent()) {
            throw new Halt(found.fault.get());
        }
        found.entered.forEach(routine -> ReturnCheck.check(routine, program));
        Layout layout = Roles.of(plan, found, candidate.bodies);
        Objections.raise(plan, found, candidate.bodies, layout);
        refuseOneAxis(candidate, layout);
        compile(plan, layout, convention);
        List<Message> assumptions = new ArrayList<>();
        if (tried.size() > 1) {
            assumptions.add(Message.of(
                    "assumed.mover",
                    BadInput.quote(plan.entry().name(), 40),
                    plan.entry().range().line()));
        }
        assumptions.addAll(remarks);
        assumptions.addAll(layout.assumptions());
        found.libraryTest.ifPresent(test -> assumptions.add(
                Message.of("assumed.library", test, plan.library().orElseThrow().title())));
        for (Expression.Name stray : Scopes.strayNames(program, found.entered)) {
            assumptions.add(Message.of(
                    "assumed.global",
                    BadInput.quote(stray.name()),
                    stray.range().line()));
        }
        if (ConstructorSlips.constructorsIn(program).stream()
                .anyMatch(constructor -> found.entered.stream().noneMatch(constructor::isSameAs))) {
            assumptions.add(Message.of("assumed.not-constructed"));
        }
        if (!found.skipped.isEmpty()) {
            assumptions.add(Message.of(
                    "assumed.output",
                    found.skipped.stream()
                            .map(statement -> String.valueOf(statement.line()))
                            .distinct()
                            .collect(Collectors.joining(", "))));
        }
        program.broken().stream()
                .limit(1)
                .forEach(broken -> assumptions.add(
                        Message.of("assumed.unread", broken.fault().reason())));
        return Probes.settle(
                new Mover.Reading(plan, layout, convention, List.copyOf(found.reached), List.copyOf(assumptions)));
    }

    /** Moving along x by dy is a slip, and is judged. Having no dy at all is a function for half the job. */
    private static void refuseOneAxis(Candidate candidate, Layout layout) {
        long velocities = layout.slots().values().stream()
                .filter(Slot.Velocity.class::isInstance)
                .distinct()
                .count();
        boolean saysSo = takesAnAxis(candidate)
                || Guess.wordsOf(candidate.plan.entry().name()).stream().anyMatch(word -> word.matches("[xy]"));
        boolean movesOne =
                candidate.bodies.placed().stream().anyMatch(candidate.bodies::isMoved) && !candidate.movesBothAxes();
        if (movesOne && (saysSo || (layout.walls().isPresent() && velocities == 1))) {
            throw candidate.plan.entry().head().notUnderstood("mover.one-axis");
        }
    }

    /** Every branch once more, with real numbers. That finds what a compiler would refuse, and names with no value. */
    private static void compile(Plan plan, Layout layout, Convention convention) {
        Rect box = Rect.of(1, 1, 2, 2);
        Supply supply = new SituationSupply(
                layout,
                convention,
                new Situation(
                        box, BigDecimal.ONE, BigDecimal.ONE, Collections.nCopies(Discovery.WALLS_IN_A_SURVEY, box)),
                0);
        Watcher survey = new Watcher() {
            @Override
            public boolean isSurvey() {
                return true;
            }
        };
        Optional<Fault> fault =
                new Environment(plan).visit(supply, survey).call().fault();
        if (fault.isPresent()) {
            throw new Halt(fault.get());
        }
    }
}
