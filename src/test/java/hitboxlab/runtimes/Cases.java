package hitboxlab.runtimes;

import hitboxlab.lang.syntax.CodeLanguage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Makes cases from a seed. One in five is correct, and the rest take the slips in turn, so that none is rare. */
final class Cases {
    static final int QUICK_COUNT = 35;
    static final long QUICK_SEED = 1;

    private static final int CORRECT_EVERY = 5;
    /** A slip that has no place in this many drafts is taken to have none in the language. */
    private static final int TRIES = 100;

    private final CodeLanguage language;
    private final Random random;
    private final Deque<Slip> slips = new ArrayDeque<>();

    private Cases(CodeLanguage language, long seed) {
        this.language = language;
        random = new Random(31 * seed + language.name().hashCode());
    }

    static List<Case> quick() {
        return generate(QUICK_COUNT, QUICK_SEED);
    }

    static List<Case> generate(int perLanguage, long seed) {
        return Stream.of(CodeLanguage.values())
                .flatMap(language -> new Cases(language, seed).take(perLanguage).stream())
                .toList();
    }

    private List<Case> take(int count) {
        String extension = Spelling.of(language).write("extension");
        List<Case> cases = new ArrayList<>();
        while (cases.size() < count) {
            String name = String.format(Locale.ROOT, "%s-%03d.%s", Spelling.id(language), cases.size(), extension);
            if (cases.size() % CORRECT_EVERY == 0) {
                Draft draft = draft();
                cases.add(new Case(name, Slip.NONE, draft, draft));
            } else {
                withSlip(name, nextSlip()).ifPresent(cases::add);
            }
        }
        return cases;
    }

    private Slip nextSlip() {
        if (slips.isEmpty()) {
            List<Slip> round = new ArrayList<>(List.of(Slip.values()));
            round.remove(Slip.NONE);
            Collections.shuffle(round, random);
            slips.addAll(round);
        }
        return slips.pop();
    }

    private Optional<Case> withSlip(String name, Slip slip) {
        for (int i = 0; i < TRIES; i++) {
            Draft draft = draft();
            List<Draft> slipped = Slips.made(slip, draft);
            if (!slipped.isEmpty()) {
                return Optional.of(new Case(name, slip, Style.pick(slipped, random), draft));
            }
        }
        return Optional.empty();
    }

    private Draft draft() {
        return SourceWriter.write(Style.random(language, random));
    }
}
