package hitboxlab.lab.model;

import hitboxlab.code.Listing;
import hitboxlab.code.run.NumberKind;
import hitboxlab.text.Message;
import java.util.regex.Pattern;

/** A function from My Code that a game runs in place of its own test: the learner's, or a bug from the hunt. */
public record BorrowedTest(
        Message title, Listing listing, NumberKind numbers, boolean isLearners, boolean hasAKnownFault) {
    private static final Pattern FITS_A_LISTING = Pattern.compile("[A-Za-z_]\\w{0,15}");

    /** What a game's listing calls it: its own name, if it has one that is short enough. */
    public String functionName() {
        String own = listing.reading().entry().name();
        return FITS_A_LISTING.matcher(own).matches() ? own : isLearners ? "myTest" : "buggyTest";
    }

    public boolean takesWholeNumbers() {
        return numbers.isWhole() || listing.reading().takesWholeNumbers();
    }
}
