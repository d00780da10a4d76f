package hitboxlab.mycode.model;

import hitboxlab.code.Fault;
import hitboxlab.code.Listing;
import hitboxlab.code.NumberKind;
import hitboxlab.code.Trace;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks for a scene on which a function is wrong. Either answer to touching is right, if it is always the same. */
public final class CounterexampleSearch {
    /**
     * The most steps that a search may take. That is enough for a function at the step limit on every scene, unless
     * its numbers have hundreds of digits, which count extra.
     */
    private static final long BUDGET = 60_000_000;

    private static final int EVERY_NTH_FOR_NAMING = 7;

    private final Listing listing;
    private final NumberKind numbers;
    private final List<Scene> trials;
    private long spent;

    private CounterexampleSearch(Listing listing, NumberKind numbers) {
        this.listing = listing;
        this.numbers = numbers;
        trials = TrialScenes.all(numbers == NumberKind.INT || listing.takesWholeNumbers());
    }

    /** Gives up early, with a result not worth showing, if its thread is interrupted. */
    public static Finding check(Listing listing, NumberKind numbers) {
        return new CounterexampleSearch(listing, numbers).run();
    }

    private Finding run() {
        List<Scene> touchHits = new ArrayList<>();
        List<Scene> touchMisses = new ArrayList<>();
        int tried = 0;
        for (;
                tried < trials.size()
                        && spent < BUDGET
                        && !Thread.currentThread().isInterrupted();
                tried++) {
            Scene scene = trials.get(tried);
            Trace trace = answer(scene);
            if (trace.fault().isPresent()) {
                return stopped(scene, trace.fault().get());
            } else if (scene.contact() == Contact.TOUCHING) {
                (trace.hit() ? touchHits : touchMisses).add(scene);
            } else if (isWrong(scene, trace)) {
                Scene small = Shrinker.shrink(
                        scene, candidate -> spent < 2 * BUDGET && isWrong(candidate, answer(candidate)));
                return new Finding.Failed(
                        small, Message.of("finding.wrong." + Message.slug(small.contact())), likely());
            }
        }
        if (tried < trials.size()) {
            return new Finding.Refused(Message.of("code.slow", BUDGET));
        }
        if (touchHits.isEmpty() || touchMisses.isEmpty()) {
            return new Finding.Passed(touchMisses.isEmpty(), tried, notes(touchMisses.isEmpty()));
        }
        boolean hitsAreRarer = touchHits.size() <= touchMisses.size();
        Scene small = Shrinker.shrink(
                (hitsAreRarer ? touchHits : touchMisses).get(0),
                candidate -> spent < 2 * BUDGET
                        && candidate.contact() == Contact.TOUCHING
                        && answer(candidate).fault().isEmpty()
                        && answer(candidate).hit() == hitsAreRarer);
        String text = String.join("\n", listing.lines()).replaceAll("[=-]>", "");
        boolean mixesOperators = Pattern.compile("[<>]=").matcher(text).find()
                && Pattern.compile("[<>][^=]").matcher(text).find();
        return new Finding.Failed(
                small,
                Message.of(hitsAreRarer ? "finding.mixed.true" : "finding.mixed.false"),
                mixesOperators ? Optional.of(Mistake.OPERATOR) : Optional.empty());
    }

    private Trace answer(Scene scene) {
        Trace trace = listing.answer(scene, numbers);
        spent += trace.steps();
        return trace;
    }

    static boolean isWrong(Scene scene, Trace trace) {
        return trace.fault().isEmpty()
                && scene.contact() != Contact.TOUCHING
                && trace.hit() != (scene.contact() == Contact.OVERLAPPING);
    }

    private Finding stopped(Scene scene, Fault fault) {
        if (!fault.divisionByZero()) {
            return new Finding.Refused(fault.reason());
        }
        Scene small = Shrinker.shrink(
                scene,
                candidate -> spent < 2 * BUDGET && answer(candidate).fault().equals(Optional.of(fault)));
        return new Finding.Failed(small, fault.reason(), Optional.empty());
    }

    /** A known mistake that answers as the function does wherever the rectangles do not just touch. */
    private Optional<Mistake> likely() {
        Map<Scene, Boolean> answers = new LinkedHashMap<>();
        for (int i = 0; i < trials.size() && spent < 3 * BUDGET; i += EVERY_NTH_FOR_NAMING) {
            if (trials.get(i).contact() != Contact.TOUCHING) {
                answers.put(trials.get(i), answer(trials.get(i)).hit());
            }
        }
        return Stream.of(Mistake.values())
                .filter(mistake -> mistake.spellings().stream().anyMatch(known -> behavesLike(known, answers)))
                .findFirst();
    }

    /**
     * The known mistake must give a wrong answer on at least one of the scenes. Otherwise two correct runs would count
     * as the same mistake.
     */
    private static boolean behavesLike(Listing known, Map<Scene, Boolean> answers) {
        return answers.entrySet().stream()
                        .allMatch(tried ->
                                known.answer(tried.getKey(), NumberKind.EXACT).hit() == tried.getValue())
                && answers.keySet().stream().anyMatch(scene -> isWrong(scene, known.answer(scene, NumberKind.EXACT)));
    }

    private List<Message> notes(boolean touchingHits) {
        Rect box = Rect.of(0, 0, 10, 8);
        Predicate<Rect> agrees =
                odd -> Stream.of(new Scene(odd, box), new Scene(box, odd)).allMatch(scene -> {
                    Trace trace = answer(scene);
                    return trace.fault().isEmpty()
                            && trace.hit()
                                    == (scene.contact() == Contact.OVERLAPPING
                                            || (touchingHits && scene.contact() == Contact.TOUCHING));
                });
        List<Message> notes = new ArrayList<>();
        boolean handlesZero = Stream.of(Rect.of(4, 4, 0, 0), Rect.of(4, 2, 0, 4), Rect.of(2, 4, 4, 0))
                .allMatch(agrees);
        notes.add(Message.of(handlesZero ? "finding.zero.true" : "finding.zero.false"));
        boolean handlesNegative = Stream.of(Rect.of(14, 2, -8, 4), Rect.of(2, 12, 4, -8), Rect.of(-2, 2, -4, 4))
                .allMatch(agrees);
        notes.add(Message.of(handlesNegative ? "finding.negative.true" : "finding.negative.false"));
        if (numbers == NumberKind.INT || listing.takesWholeNumbers()) {
            notes.add(Message.of("finding.whole"));
        }
        return notes;
    }
}
