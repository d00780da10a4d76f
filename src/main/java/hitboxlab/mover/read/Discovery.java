package hitboxlab.mover.read;

import hitboxlab.code.bind.Convention;
import hitboxlab.code.names.Vocabulary;
import hitboxlab.code.run.Environment;
import hitboxlab.code.run.Inputs;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Plan;
import hitboxlab.code.run.Supply;
import hitboxlab.code.run.Value;
import hitboxlab.code.run.Visit;
import hitboxlab.code.run.Watcher;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Fault;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.Statement;
import hitboxlab.code.syntax.TypeName;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** One run through every branch of a function, which shows what it takes from outside and what it changes. */
final class Discovery implements Supply, Watcher {
    /** A loop that wrongly starts at the second wall must still be read. */
    static final int WALLS_IN_A_SURVEY = 2;

    private static final int MOST_PASSES = 12;
    private static final int MOST_THINGS = 400;

    final Structure structure;
    final Map<Outside, SourceRange> used = new LinkedHashMap<>();
    final Set<Outside> leaves = new LinkedHashSet<>();
    final Set<Outside> written = new HashSet<>();
    final Map<Outside, Inputs.Use> needed = new HashMap<>();
    final List<Routine> entered = new ArrayList<>();
    final List<Statement> reached = new ArrayList<>();
    final List<Statement> skipped = new ArrayList<>();
    boolean returnsAPair;
    Optional<String> libraryTest = Optional.empty();
    Optional<Fault> fault = Optional.empty();

    private final Set<Statement> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Value> returned = new ArrayList<>();

    private Discovery(Structure structure) {
        this.structure = structure;
    }

    /** Each pass can look one level further into the objects that the pass before found. */
    static Discovery of(Plan plan) {
        Structure structure = new Structure(plan);
        Discovery pass = once(plan, structure);
        for (int passes = 1;
                passes < MOST_PASSES && (structure.learn(pass.used.keySet()) || pass.findsAWholePoint(plan));
                passes++) {
            pass = once(plan, structure);
        }
        return pass;
    }

    private static Discovery once(Plan plan, Structure structure) {
        Discovery pass = new Discovery(structure);
        Visit visit = new Environment(plan).visit(pass, pass);
        pass.fault = visit.call().fault();
        pass.returnsAPair =
                pass.returned.stream().anyMatch(value -> !visit.pairIn(value).isEmpty());
        return pass;
    }

    /** As in "position += velocity" or "pos.add(vel)", where nothing asks the velocity for its x. */
    private boolean findsAWholePoint(Plan plan) {
        boolean hasAxes =
                leaves.stream().anyMatch(leaf -> Roles.velocityAxisOf(leaf).isPresent());
        boolean hasVectors = plan.program().language().hasVectorOperators()
                || plan.program().source().contains(".add(");
        Optional<Outside> whole = leaves.stream()
                .filter(leaf -> !hasAxes
                        && hasVectors
                        && Vocabulary.plain(leaf.name())
                                .matches("\\w*(vel|velocity|motion|movement|displacement)|move"))
                .filter(leaf -> structure.declaredType(leaf).isInferred())
                .findFirst();
        whole.ifPresent(structure::takeAsPoint);
        return whole.isPresent();
    }

    @Override
    public Value first(Outside field, TypeName type, int item) {
        Value built = structure.build(field, item, WALLS_IN_A_SURVEY, Convention.USUAL, this);
        if (built == null && structure.kindOf(field) == Structure.Kind.LEAF) {
            leaves.add(field);
        }
        return built == null ? field : built;
    }

    @Override
    public Value need(Outside thing, Inputs.Use use, SourceRange at) {
        needed.putIfAbsent(thing, use);
        return use == Inputs.Use.CONDITION ? Value.of(true) : Value.of(BigDecimal.ONE, NumberKind.INT);
    }

    @Override
    public void uses(Outside member, SourceRange at) {
        if (used.size() > MOST_THINGS) {
            throw at.pastLimit("code.inputs", MOST_THINGS);
        }
        used.putIfAbsent(member, at);
    }

    /** What one branch stores first, another may read first. */
    @Override
    public void writes(Outside field) {
        written.add(field);
        if (structure.kindOf(field) == Structure.Kind.LEAF) {
            leaves.add(field);
        }
    }

    @Override
    public boolean isSurvey() {
        return true;
    }

    @Override
    public void enters(Routine routine) {
        if (entered.stream().noneMatch(routine::isSameAs)) {
            entered.add(routine);
        }
    }

    @Override
    public void begins(Statement statement, boolean idle) {
        if (seen.add(statement)) {
            reached.add(statement);
        }
    }

    @Override
    public void skips(Statement statement) {
        if (seen.add(statement)) {
            skipped.add(statement);
        }
    }

    @Override
    public void usesLibraryTest(String name) {
        libraryTest = Optional.of(name);
    }

    @Override
    public void returns(Value value) {
        returned.add(value);
    }

    List<Expression> expressions() {
        return reached.stream()
                .map(Statement::expression)
                .filter(Objects::nonNull)
                .flatMap(expression -> expression.flatten().stream())
                .toList();
    }

    /** Where the code first names a thing, or the object that it is part of. */
    SourceRange placeOf(Outside thing) {
        SourceRange own = used.get(thing);
        return own != null ? own : thing.isOutermost() ? entered.get(0).head() : placeOf(thing.parent());
    }

    /** For a place at which a thing was first used. */
    Outside thingAt(SourceRange place) {
        return used.keySet().stream()
                .filter(thing -> place.equals(used.get(thing)))
                .findFirst()
                .orElseThrow();
    }
}
