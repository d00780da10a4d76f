package hitboxlab.mycode.check;

import static java.util.Objects.requireNonNull;

import hitboxlab.code.bind.Choices;
import hitboxlab.code.bind.Convention;
import hitboxlab.code.parse.LanguageClues;
import hitboxlab.code.parse.Parser;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.code.syntax.Fault;
import hitboxlab.code.syntax.Halt;
import hitboxlab.code.syntax.Limits;
import hitboxlab.mover.course.CourseResult;
import hitboxlab.mover.course.Trial;
import hitboxlab.mover.read.Mover;
import hitboxlab.mover.read.MoverFinder;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks a mover from start to end: its language, how it is called, the course, and a repair. */
public final class MoveVerifier {
    private static final int MOST_LANGUAGES = 4;

    /** A left edge that is worked out as x less half the width, or a box that is put round a position. */
    private static final Pattern SHOWS_CENTERS = Pattern.compile(
            "(?i)\\bx ?- ?[\\w.]{0,30}(w|width|size\\.x) ?(/ ?2|\\* ?0?\\.5)|\\.(half\\w{1,6}|extents)\\b|\\.centerx? ?= ?[\\w.(]{0,30}pos");

    /** Refusals that leave no doubt that the code is a mover. */
    private static final Set<String> OF_A_MOVER =
            Set.of("mover.gravity", "mover.own-speed", "mover.moves-for-each-wall");

    private final String source;
    private final Choices choices;

    private MoveVerifier(String source, Choices choices) {
        this.source = source;
        this.choices = choices;
    }

    /** Gives up early, with a result not worth showing, if its thread is interrupted. */
    public static MoveReport check(String source, Choices choices) {
        if (source.length() > Limits.CHARACTERS) {
            return MoveReport.refusing(Message.of("error.text.long", Limits.CHARACTERS));
        }
        Optional<String> foreign = choices.language().isPresent() ? Optional.empty() : LanguageClues.notReadIn(source);
        return foreign.map(name -> MoveReport.refusing(Verifier.notRead(name)))
                .orElseGet(new MoveVerifier(source, choices)::check);
    }

    /** Whether a paste belongs on the course, and not in the check of a hit test. */
    public static boolean isAMover(String source, Choices choices) {
        MoveVerifier verifier = new MoveVerifier(source, choices);
        return source.length() <= Limits.CHARACTERS
                && verifier.languages().stream().anyMatch(verifier::holdsAMover);
    }

    private boolean holdsAMover(CodeLanguage language) {
        MoverFinder finder;
        try {
            finder = new MoverFinder(Parser.parse(source, language));
        } catch (Halt unreadable) {
            return false;
        }
        try {
            Mover unused = finder.read(convention(Convention.Box.CORNER_SIZE));
            return finder.movesBothAxes();
        } catch (Halt halt) {
            return OF_A_MOVER.contains(halt.fault().cause().key())
                    || (finder.movesBothAxes() && (finder.hasAList() || !Verifier.holdsATest(source, language)));
        }
    }

    private List<CodeLanguage> languages() {
        return choices.language().map(List::of).orElseGet(() -> LanguageClues.bestFor(source)).stream()
                .limit(MOST_LANGUAGES)
                .toList();
    }

    private MoveReport check() {
        List<CodeLanguage> languages = languages();
        Fault first = null;
        for (CodeLanguage language : languages) {
            try {
                CourseResult result = run(language);
                return report(
                        language,
                        Optional.of(result),
                        Optional.empty(),
                        result.failure().flatMap(any -> MoveRepairSearch.find(result, MoveVerifier::passes)));
            } catch (Halt halt) {
                first = first == null ? halt.fault() : first;
            }
        }
        Fault fault = requireNonNull(first);
        Optional<Repair> repair = fault.mend()
                .filter(edit -> passes(
                        edit.appliedTo(source),
                        languages.get(0),
                        convention(choices.box().orElse(Convention.Box.CORNER_SIZE))))
                .map(edit -> Repair.of(edit, source, Slip.CANNOT_RUN));
        return report(languages.get(0), Optional.empty(), Optional.of(Finding.Refused.by(fault)), repair);
    }

    private MoveReport report(
            CodeLanguage language,
            Optional<CourseResult> result,
            Optional<Finding.Refused> refusal,
            Optional<Repair> repair) {
        return new MoveReport(Optional.of(language), choices.language().isEmpty(), result, refusal, repair);
    }

    /** Code that is right only if x and y are centers, and does not show that they are, is neither passed nor failed. */
    private CourseResult run(CodeLanguage language) {
        MoverFinder finder = new MoverFinder(Parser.parse(source, language));
        if (choices.box().isPresent()) {
            return CourseResult.of(finder.read(convention(choices.box().get())));
        }
        boolean showsCenters = Convention.hintsAtCenters(source)
                || SHOWS_CENTERS.matcher(source).find();
        Optional<CourseResult> asCenters =
                showsCenters ? attempt(finder, Convention.Box.CENTER_SIZE) : Optional.empty();
        if (asCenters.filter(MoveVerifier::hasPassed).isPresent()) {
            return asCenters.get();
        }
        Optional<CourseResult> asCorners = showsCenters
                ? attempt(finder, Convention.Box.CORNER_SIZE)
                : Optional.of(CourseResult.of(finder.read(convention(Convention.Box.CORNER_SIZE))));
        if (asCorners.filter(MoveVerifier::hasPassed).isPresent()) {
            return asCorners.get();
        } else if (showsCenters) {
            return asCenters.orElseGet(() -> CourseResult.of(finder.read(convention(Convention.Box.CORNER_SIZE))));
        } else if (attempt(finder, Convention.Box.CENTER_SIZE)
                .filter(MoveVerifier::hasPassed)
                .isPresent()) {
            throw asCorners.orElseThrow().mover().entry().head().notUnderstood("mover.only-centers");
        }
        return asCorners.orElseThrow();
    }

    private Optional<CourseResult> attempt(MoverFinder finder, Convention.Box box) {
        try {
            return Optional.of(CourseResult.of(finder.read(convention(box))));
        } catch (Halt refused) {
            return Optional.empty();
        }
    }

    private Convention convention(Convention.Box box) {
        Convention.YAxis hinted = Convention.hintsAtYUp(source) ? Convention.YAxis.UP : Convention.YAxis.DOWN;
        return new Convention(box, choices.yAxis().orElse(hinted), false);
    }

    private static boolean hasPassed(CourseResult result) {
        return result.runs().size() == Trial.ALL.size() && result.failure().isEmpty();
    }

    private static boolean passes(String edited, CodeLanguage language, Convention convention) {
        try {
            return hasPassed(CourseResult.of(new MoverFinder(Parser.parse(edited, language)).read(convention)));
        } catch (Halt halt) {
            return false;
        }
    }
}
