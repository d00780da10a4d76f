package hitboxlab.lab.model;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.steps.Listing;
import hitboxlab.text.Message;
import java.util.regex.Pattern;

/** A function from My Code that a game runs in place of its own test: the learner's, or a bug from the hunt. */
public record BorrowedTest(Message title, Listing listing, NumberKind numbers, boolean isLearners, Flaw flaw) {
    public enum Flaw {
        NONE_KNOWN,
        KNOWN,
        /** It needs numbers that no body has, such as a negative size. */
        BEYOND_GAMES
    }

    private static final Pattern FITS_A_LISTING = Pattern.compile("[A-Za-z_]\\w{0,15}");

    /** What a game's listing calls it: its own name, if it has one that is short enough. */
    public String functionName() {
        String own = listing.name();
        return FITS_A_LISTING.matcher(own).matches() ? own : isLearners ? "myTest" : "buggyTest";
    }

    public boolean takesWholeNumbers() {
        return numbers.isWhole() || listing.takesWholeNumbers();
    }

    /** The nearest numbers that it can hold, as in a game whose positions are pixels. A whole half needs an even size. */
    public Scene given(Scene exact) {
        return takesWholeNumbers() ? new Scene(given(exact.r1()), given(exact.r2())) : exact;
    }

    private Rect given(Rect exact) {
        return listing.needsEvenSizes() ? exact.cutToWhole().grownToEvenSizes() : exact.cutToWhole();
    }
}
