package hitboxlab.check.bind;

import hitboxlab.check.Convention;
import hitboxlab.check.find.Candidate;
import hitboxlab.check.find.NameCheck;
import hitboxlab.check.find.PasteDefinitions;
import hitboxlab.check.find.ReturnCheck;
import hitboxlab.check.library.Library;
import hitboxlab.check.library.LibraryHost;
import hitboxlab.check.names.Guess;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.External;
import hitboxlab.lang.run.Plan;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Fault;
import hitboxlab.lang.syntax.FaultException;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.text.BadInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A binder makes dry runs of one candidate, and tries the readings that its names allow. */
final class Binder {
    private static final int MOST_DRY_RUNS = 5;
    private static final int MOST_FLAGS = 5;
    private static final Scene FAR_APART = new Scene(Rect.of(100, 100, 30, 20), Rect.of(700, 500, 40, 50));
    private static final Pattern PART_OF_A_TEST = Pattern.compile(
            "(?i:overlap|intersect|inside|within|horizontal|vertical|left|right|above|below)|[a-z][XY]$|_[xy]$");
    private static final Set<String> OPPOSITES = Set.of(
            "no",
            "not",
            "apart",
            "separate",
            "separated",
            "disjoint",
            "outside",
            "miss",
            "misses",
            "clear",
            "free",
            "can",
            "valid",
            "safe");

    private final Candidate candidate;

    private final Probe probe;
    private final PasteDefinitions definitions;
    private final Plan plan;
    private DryRun dryRun;
    private Conventions conventions;

    Binder(Program program, Library library, Candidate candidate, Conventions conventions, Probe probe) {
        this.candidate = candidate;
        this.conventions = conventions;
        this.probe = probe;
        definitions = new PasteDefinitions(program, candidate);
        plan = new Plan(
                program,
                candidate.routine(),
                External.world(),
                definitions,
                run -> new LibraryHost(run, library, Convention.USUAL));
        dryRun = new DryRun(
                plan, definitions, new InputKinds(definitions::declaredType, program.language(), library, false));
    }

    /** It throws if it cannot run, or if no reading is good enough to judge it by. */
    BoundTest bind() {
        completeDryRun();
        new UnknownNames(dryRun).refuseMissingFields();
        conventions = conventions.after(dryRun);
        Reading.Setting setting = Reading.Setting.after(dryRun);
        List<Map<External, Boolean>> flagValues = flagValues();
        List<Reading> readings = new ArrayList<>();
        for (Binding named : Bindings.of(dryRun)) {
            for (Binding binding :
                    WrittenSizes.around(doubting(named, flagValues.get(0).keySet()), dryRun)) {
                for (Map<External, Boolean> flags :
                        readings.size() < 2_000 ? flagValues : List.<Map<External, Boolean>>of()) {
                    readings.add(new Reading(
                            setting, binding, conventions.settled(binding).get(0), flags, Answer.TRUTH));
                }
            }
        }
        Optional<Reading> right = firstRight(readings, conventions::settled);
        Optional<Reading> alternative =
                right.isPresent() ? Optional.empty() : firstRight(readings, conventions::unsettled);
        Reading chosen = right.or(() -> alternative.map(other ->
                        other.under(conventions.settled(other.binding()).get(0))))
                .orElseGet(() -> nearest(readings));
        return new ReadingNotes(chosen, dryRun, candidate, probe).describe(right.isPresent(), alternative);
    }

    /** Each dry run may show a class, vectors or whole numbers, which change what the next one sees. */
    private void completeDryRun() {
        for (int round = 1; round < MOST_DRY_RUNS && learnsMore(); round++) {
            dryRun = new DryRun(plan, definitions, dryRun.kinds);
        }
        if (dryRun.narrowings > 0) {
            DryRun asWhole = new DryRun(plan, definitions, dryRun.kinds.assumingWhole());
            dryRun = asWhole.narrowings < dryRun.narrowings ? asWhole : dryRun;
        }
        new NameCheck(plan.program()).check(dryRun.reached);
        for (Routine routine : dryRun.entered) {
            if (candidate.extent() == Candidate.Extent.WHOLE || !routine.isSameAs(plan.entry())) {
                ReturnCheck.check(routine, plan.program());
            }
        }
        for (Value result : dryRun.returned) {
            // A new object is simply "not the miss", but an unknown call could answer either way.
            if (result instanceof External thing && thing.name().matches("(?s)\\?(?!new |[A-Z]\\w*[({]).*")) {
                throw dryRun.useOf(thing).at.unknownCall(thing.name().substring(1));
            }
        }
        if (dryRun.fault.isPresent()) {
            throw new FaultException(dryRun.fault.get());
        } else if (dryRun.refusedNarrowing != null) {
            throw dryRun.refusedNarrowing;
        }
    }

    private boolean learnsMore() {
        boolean learned = dryRun.expectedVector && definitions.treatPointsAsVectors();
        for (Map.Entry<External, DryRun.Seen> entry : dryRun.seen.entrySet()) {
            learned |= !entry.getValue().members.isEmpty()
                    && definitions.guessType(entry.getKey(), entry.getValue().members);
        }
        return learned;
    }

    /** The list has every way to set the conditions that are not about the rectangles, such as "alive". */
    private List<Map<External, Boolean>> flagValues() {
        UnknownNames names = new UnknownNames(dryRun);
        List<External> flags = new ArrayList<>();
        dryRun.seen.forEach((thing, how) -> {
            boolean returned = dryRun.returned.contains(thing) && thing.isOutermost();
            if (returned
                    && how.members.isEmpty()
                    && !names.isDefined(thing)
                    && Character.isLowerCase(thing.name().charAt(0))) {
                names.refuseSlip(thing, true);
                throw how.at.rejected("code.unknown", BadInput.quote(thing.name()));
            }
            if (how.members.isEmpty()
                    && !how.asNumber
                    && how.asCondition
                    && !thing.name().startsWith(External.UNKNOWN)) {
                names.refuseSlip(thing, how.live);
                if (how.live) {
                    flags.add(thing);
                }
            }
        });
        List<Map<External, Boolean>> all = new ArrayList<>();
        int varied = Math.min(MOST_FLAGS, flags.size());
        for (int falseOnes = 0; falseOnes < 1 << varied; falseOnes++) {
            Map<External, Boolean> values = new LinkedHashMap<>();
            for (int i = 0; i < flags.size(); i++) {
                values.put(flags.get(i), i >= varied || (falseOnes >> i & 1) == 0);
            }
            all.add(values);
        }
        return all;
    }

    /** A flag that is defined nowhere, or that is named like part of the test, may be where the rest of the test is. */
    private Binding doubting(Binding binding, Set<External> flags) {
        Optional<Fault> doubt = flags.stream()
                .filter(flag ->
                        !flag.name().startsWith("(") && !dryRun.parameters().contains(flag))
                .filter(flag -> PART_OF_A_TEST.matcher(flag.name()).find()
                        || (flag.isOutermost() && definitions.declarationOf(flag.name()) == null))
                .findFirst()
                .map(flag -> Binding.needsValue(flag, dryRun.useOf(flag).at));
        return binding.withSizes(binding.sizes(), binding.doubt().or(() -> doubt));
    }

    private Optional<Reading> firstRight(List<Reading> readings, Function<Binding, List<Convention>> toTry) {
        for (Reading reading : readings) {
            for (Convention convention : toTry.apply(reading.binding())) {
                for (Reading way : probe.isSpent() ? List.<Reading>of() : withAnswers(reading.under(convention))) {
                    if (probe.passes(way)) {
                        return Optional.of(way);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The first is the one to judge by. */
    private List<Reading> withAnswers(Reading reading) {
        if (dryRun.returned.stream().allMatch(Answer::isPlain)
                || dryRun.returned.stream().anyMatch(Answer::isQuotedTruth)) {
            boolean opposite = candidate.extent() == Candidate.Extent.WHOLE
                    && Guess.wordsOf(plan.entry().name()).stream().anyMatch(OPPOSITES::contains);
            return opposite ? List.of(reading.answering(Answer.OPPOSITE), reading) : List.of(reading);
        }
        Trace far = probe.run(reading, reading.fitting().apply(FAR_APART));
        Reading unlike = reading.answering(Answer.unlike(far.result()));
        if (givesOnlyNumbers()) {
            // A miss may be an index of -1, or Lua's 0, which is true.
            boolean specialMiss = far.hit()
                    && far.result() instanceof Value.Quantity number
                    && number.number().signum() <= 0;
            return List.of(specialMiss ? unlike : reading);
        }
        return !far.hit() && Answer.isPlain(far.result()) ? List.of(unlike, reading) : List.of(unlike);
    }

    private boolean givesOnlyNumbers() {
        return dryRun.returned.stream().allMatch(value -> Answer.isPlain(value) || value instanceof Value.Quantity);
    }

    /**
     * Of the readings that are no guess, the one with the fewest wrong answers wins, unless it never changes its
     * answer.
     */
    private Reading nearest(List<Reading> readings) {
        List<Reading> sure = readings.stream()
                .filter(reading -> reading.doubt().isEmpty())
                .flatMap(reading -> withAnswers(reading).stream())
                .toList();
        if (sure.isEmpty()) {
            throw new FaultException(readings.get(0).doubt().orElseThrow());
        } else if (sure.size() == 1) {
            return sure.get(0);
        }
        return sure.stream()
                .map(probe::score)
                .min(Comparator.comparing(Probe.Score::constant).thenComparing(Probe.Score::wrong))
                .orElseThrow()
                .reading();
    }

    /**
     * It tells whether the function gives more than a yes or a no, such as a side, which only its conditions can then
     * stand for.
     */
    boolean doesMore() {
        return !givesOnlyNumbers()
                && dryRun.returned.stream()
                        .noneMatch(value -> Answer.isQuotedTruth(value)
                                || value instanceof Value.Truth
                                || value instanceof Value.Items
                                || value instanceof Value.Fields);
    }
}
