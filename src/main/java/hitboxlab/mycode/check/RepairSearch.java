package hitboxlab.mycode.check;

import static java.util.Objects.requireNonNull;

import hitboxlab.code.Listing;
import hitboxlab.code.bind.Choices;
import hitboxlab.code.bind.Convention;
import hitboxlab.code.bind.Reading;
import hitboxlab.code.bind.TrialScenes;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.run.Trace;
import hitboxlab.code.run.Watcher;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.Statement;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tries small edits, and keeps one that makes the function pass. An edit is first tried on a few scenes by parsing
 * only its own expression; the winner is then read and checked from the start, like any paste.
 */
final class RepairSearch {
    private static final int MOST_EDITS = 6_000;
    private static final int MOST_FULL_CHECKS = 16;
    private static final long BUDGET = 10_000_000;

    private final Listing listing;
    private final String source;
    private final Choices choices;
    private final NumberKind numbers;
    private final IdentityHashMap<Change, Optional<Expression>> parsed = new IdentityHashMap<>();
    private int fullChecks;
    private long spent;

    private RepairSearch(Listing listing, Choices choices, NumberKind numbers) {
        this.listing = listing;
        this.choices = choices.in(listing.language());
        this.numbers = numbers;
        source = listing.reading().program().source();
    }

    static Optional<Repair> find(Listing listing, Choices choices, NumberKind numbers) {
        return new RepairSearch(listing, choices, numbers).find();
    }

    private Optional<Repair> find() {
        List<Change> changes = new ArrayList<>(ExpressionChanges.in(Editable.of(listing), MOST_EDITS));
        changes.sort(Comparator.comparing(Change::slip).thenComparing(Change::doubles));
        Reading reading = listing.reading();
        Map<Boolean, List<Change>> ofStatements = StatementChanges.in(listing).stream()
                .collect(Collectors.partitioningBy(change -> change.slip() == Slip.WHOLE_TYPE));
        Optional<Repair> repair = firstConfirmed(requireNonNull(ofStatements.get(false)))
                .or(() -> first(changes, reading, choices))
                .or(() -> firstConfirmed(requireNonNull(ofStatements.get(true))));
        for (Convention other : otherConventions()) {
            Choices said = choices.withBox(Optional.of(other.box())).withYAxis(Optional.of(other.yAxis()));
            repair = repair.or(() -> first(changes, reading.under(other), said)
                    .map(found -> found.onlyUnder(other, reading.convention())));
        }
        return repair;
    }

    private List<Convention> otherConventions() {
        Convention read = listing.reading().convention();
        List<Convention> others = new ArrayList<>();
        if (choices.box().isEmpty() && read.box() == Convention.Box.CORNER_SIZE) {
            others.add(new Convention(Convention.Box.CENTER_SIZE, read.yAxis(), false));
        }
        if (choices.yAxis().isEmpty() && read.yAxis() == Convention.YAxis.DOWN) {
            others.add(new Convention(read.box(), Convention.YAxis.UP, read.box() == Convention.Box.TWO_CORNERS));
        }
        return others;
    }

    private Optional<Repair> first(List<Change> changes, Reading reading, Choices said) {
        List<Scene> scenes = new ArrayList<>(
                TrialScenes.quick().stream().map(reading.fitting()).toList());
        return changes.stream()
                .filter(change -> seemsToMend(change, reading, scenes) && confirms(change, said))
                .findFirst()
                .map(this::repairOf);
    }

    private Optional<Repair> firstConfirmed(List<Change> changes) {
        return changes.stream()
                .limit(MOST_FULL_CHECKS)
                .filter(change -> Verifier.passes(change.edit().appliedTo(source), choices, numbers))
                .findFirst()
                .map(this::repairOf);
    }

    private Repair repairOf(Change change) {
        return Repair.of(change.edit(), source, change.slip());
    }

    private boolean confirms(Change change, Choices said) {
        return fullChecks++ < MOST_FULL_CHECKS && Verifier.passes(change.edit().appliedTo(source), said, numbers);
    }

    /** A scene that rules one edit out goes to the front, since it is likely to rule out the next. */
    private boolean seemsToMend(Change change, Reading reading, List<Scene> scenes) {
        if (spent > BUDGET || Thread.currentThread().isInterrupted()) {
            return false;
        }
        Optional<Expression> edited = parsed.computeIfAbsent(change, this::parse);
        if (edited.isEmpty()) {
            return false;
        }
        Watcher swap = new Watcher() {
            @Override
            public @Nullable Expression expressionOf(Statement statement) {
                return Statement.same(statement, change.statement()) ? edited.get() : statement.expression();
            }
        };
        Set<Boolean> onTouching = new HashSet<>();
        for (int i = 0; i < scenes.size(); i++) {
            Trace trace = reading.run(scenes.get(i), numbers, swap);
            spent += trace.steps();
            Contact contact = scenes.get(i).contact();
            boolean wrong = contact == Contact.TOUCHING
                    ? onTouching.add(trace.hit()) && onTouching.size() > 1
                    : trace.hit() != (contact == Contact.OVERLAPPING);
            if (wrong || trace.fault().isPresent()) {
                scenes.add(0, scenes.remove(i));
                return false;
            }
        }
        return true;
    }

    private Optional<Expression> parse(Change change) {
        SourceRange whole = requireNonNull(change.statement().expression()).range();
        spent += whole.end() - whole.start();
        return change.parse(listing.reading().program());
    }
}
