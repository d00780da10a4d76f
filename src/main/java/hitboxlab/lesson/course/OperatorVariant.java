package hitboxlab.lesson.course;

import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.Listing;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.Message;

/** A test rewritten to be strict or inclusive. Only its operators change, and it is the rewritten text that runs. */
public record OperatorVariant(HitTest test, Listing listing) {
    /** A variant's comparison, and what it returns for one scene. */
    public record Result(Message title, String comparison, boolean hit) {}

    public Result on(Scene scene) {
        return new Result(test.title(), comparison(), listing.run(scene).hit());
    }

    public static OperatorVariant of(HitTest test, boolean inclusive) {
        String text = String.join("\n", test.listing().lines());
        return new OperatorVariant(test, Listing.builtIn(text.replaceAll("([<>])=?", inclusive ? "$1=" : "$1")));
    }

    /** The first comparison, as the code has it. */
    private String comparison() {
        return StepCursor.start(listing, NumberKind.EXACT)
                .at(StepCursor.start(test).firstComparison().number())
                .expression();
    }
}
