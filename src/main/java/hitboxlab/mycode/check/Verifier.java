package hitboxlab.mycode.check;

import static java.util.Objects.requireNonNull;

import hitboxlab.code.Listing;
import hitboxlab.code.bind.Choices;
import hitboxlab.code.bind.Convention;
import hitboxlab.code.bind.Reading;
import hitboxlab.code.bind.SizeRule;
import hitboxlab.code.bind.TrialScenes;
import hitboxlab.code.parse.LanguageClues;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.code.syntax.Fault;
import hitboxlab.code.syntax.Halt;
import hitboxlab.code.syntax.Limits;
import hitboxlab.code.syntax.Statement;
import hitboxlab.geometry.Contact;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks a paste from start to end: its language, its test, the verdict, and a repair. */
public final class Verifier {
    private static final int MOST_LANGUAGES = 6;

    private final String source;
    private final Choices choices;
    private final NumberKind numbers;

    private Verifier(String source, Choices choices, NumberKind numbers) {
        this.source = source;
        this.choices = choices;
        this.numbers = numbers;
    }

    /** Gives up early, with a result not worth showing, if its thread is interrupted. */
    public static Report check(String source, Choices choices, NumberKind numbers) {
        if (source.length() > Limits.CHARACTERS) {
            return Report.refusing(Message.of("error.text.long", Limits.CHARACTERS));
        }
        Optional<String> foreign = choices.language().isPresent() ? Optional.empty() : LanguageClues.notReadIn(source);
        return foreign.map(name -> Report.refusing(notRead(name)))
                .orElseGet(new Verifier(source, choices, numbers)::check);
    }

    public static Message notRead(String language) {
        return Message.of("code.language", language);
    }

    /** A fragment that fits several languages is read in each, and the learner is asked only if they disagree. */
    private Report check() {
        List<CodeLanguage> languages = choices.language().map(List::of).orElseGet(() -> LanguageClues.bestFor(source));
        Listing listing = null;
        Fault firstFault = null;
        for (CodeLanguage language : languages.subList(0, Math.min(MOST_LANGUAGES, languages.size()))) {
            try {
                Listing next =
                        isWorthReading(language, listing, firstFault) ? Listing.read(source, language, choices) : null;
                if (listing != null && next != null && !answerAlike(listing, next)) {
                    return Report.refusing(
                            Message.of("code.which-language", listing.language().title(), language.title()));
                }
                listing = listing == null ? next : listing;
            } catch (Halt halt) {
                firstFault = firstFault == null ? halt.fault() : firstFault;
            }
        }
        return listing == null ? refusal(requireNonNull(firstFault), languages.get(0)) : judge(listing);
    }

    /** Languages that both take a fragment differ in how they divide. C++ allows "and", but few who write it mean C++. */
    private boolean isWorthReading(CodeLanguage language, @Nullable Listing read, @Nullable Fault fault) {
        if (read != null) {
            return source.contains("/")
                    && language.dividesWholeNumbers() != read.language().dividesWholeNumbers();
        }
        return fault == null
                || (fault.kind() != Fault.Kind.PAST_LIMIT
                        && !(language.isC() && fault.at().in(source).matches("and|or|not")));
    }

    private boolean answerAlike(Listing one, Listing other) {
        return TrialScenes.quick().stream()
                .allMatch(scene -> one.answer(scene, numbers).hit()
                        == other.answer(scene, numbers).hit());
    }

    private Report refusal(Fault fault, CodeLanguage language) {
        Optional<Repair> repair = fault.mend()
                .filter(edit -> passes(edit.appliedTo(source), choices.in(language), numbers))
                .map(edit -> Repair.of(edit, source, Slip.CANNOT_RUN));
        return new Report(
                Optional.of(language),
                choices.language().isEmpty(),
                Optional.empty(),
                Finding.Refused.by(fault),
                repair);
    }

    /** Whether the paste can be read as a hit test, whether or not that is right. */
    static boolean holdsATest(String source, CodeLanguage language) {
        try {
            Listing unused = Listing.read(source, language, Choices.NONE);
            return true;
        } catch (Halt halt) {
            return false;
        }
    }

    static boolean passes(String source, Choices choices, NumberKind numbers) {
        try {
            Listing listing = Listing.read(source, choices.language().orElseThrow(), choices);
            return listing.test().seemsRight()
                    && new CounterexampleSearch(listing.reading(), numbers)
                            .passed()
                            .isPresent();
        } catch (Halt halt) {
            return false;
        }
    }

    private Report judge(Listing listing) {
        CounterexampleSearch search = new CounterexampleSearch(listing.reading(), numbers);
        Finding finding = search.run();
        Optional<Repair> repair = Optional.empty();
        if (search.stoppedBy().isPresent()) {
            Report refused = refusal(search.stoppedBy().get(), listing.language());
            if (refused.repair().isPresent()) {
                return refused;
            } else if (finding instanceof Finding.Refused
                    && search.stoppedBy().get().kind() != Fault.Kind.PAST_LIMIT) {
                repair = RepairSearch.find(listing, choices, numbers);
            }
        }
        if (finding instanceof Finding.Failed failed) {
            Optional<Proviso> proviso = proviso(listing, failed);
            if (proviso.isEmpty() && listing.reading().doubt().isPresent()) {
                return refusal(listing.reading().doubt().get(), listing.language());
            }
            // An edit that only keeps a "throw" from being reached mends nothing.
            boolean throwsOnPurpose = listing.answer(failed.scene(), numbers)
                    .stoppedAt()
                    .filter(Statement.Throw.class::isInstance)
                    .isPresent();
            repair = proviso.isPresent() || throwsOnPurpose ? repair : RepairSearch.find(listing, choices, numbers);
            if (proviso.isEmpty()
                    && repair.isEmpty()
                    && choices.box()
                            .filter(box -> box != Convention.Box.CENTER_SIZE)
                            .isEmpty()) {
                proviso = new CounterexampleSearch(listing.reading().withHalfSizes(), numbers)
                        .passed()
                        .map(passed -> Proviso.ofHalfSizes());
            }
            Finding.Failed shown = repair.flatMap(Repair::convention)
                    .map(other -> search.wrongAlsoUnder(other, failed))
                    .orElse(failed);
            finding = explained(shown, proviso, repair.isPresent(), listing, search);
        }
        return new Report(
                Optional.of(listing.language()), choices.language().isEmpty(), Optional.of(listing), finding, repair);
    }

    private Optional<Proviso> proviso(Listing listing, Finding.Failed failed) {
        Reading reading = listing.reading();
        return listing.test()
                .alternative()
                .flatMap(other -> new CounterexampleSearch(other, numbers)
                        .passed()
                        .map(passed -> Proviso.of(other.convention(), reading.convention(), passed.touchingHits())))
                .or(() -> failed.scene().places() == 0
                        ? Optional.empty()
                        : new CounterexampleSearch(reading, NumberKind.INT)
                                .passed()
                                .map(passed -> Proviso.ofWholeNumbers(passed.touchingHits())))
                .or(() -> Margin.of(reading, numbers).map(Proviso::ofMargin));
    }

    /** A cause is named only where a change or an exact match shows it. */
    private Finding explained(
            Finding.Failed failed,
            Optional<Proviso> proviso,
            boolean repaired,
            Listing listing,
            CounterexampleSearch search) {
        boolean open =
                !repaired && proviso.filter(only -> only.numbers().isEmpty()).isEmpty();
        Optional<Mistake> likely = Optional.empty();
        if (open && failed.scene().contact() == Contact.TOUCHING) {
            String strict = source.replaceAll("([<>])=", "$1");
            likely = Optional.of(Mistake.OPERATOR)
                    .filter(mistake -> passes(strict, choices.in(listing.language()), numbers));
        } else if (open) {
            likely = search.exactMatch();
        }
        List<Message> notes = new ArrayList<>();
        if (open && isRightFor(SizeRule.twins(), listing.reading())) {
            notes.add(Message.of("finding.twins"));
        } else if (open && isRightFor(SizeRule.squares(), listing.reading())) {
            notes.add(Message.of("finding.squares"));
        }
        return new Finding.Failed(failed.scene(), failed.reason(), proviso, likely, notes);
    }

    private boolean isRightFor(SizeRule sizes, Reading reading) {
        return reading.sizes().isFree()
                && new CounterexampleSearch(reading.withSizes(sizes), numbers)
                        .passed()
                        .isPresent();
    }
}
