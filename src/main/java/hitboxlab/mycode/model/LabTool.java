package hitboxlab.mycode.model;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lang.run.NumberKind;

/** Such a tool shows a hit test on a scene of its own. */
public interface LabTool extends Tool {
    Lab lab();

    WrongAreas wrongAreas();

    default NumberKind numbers() {
        return lab().state().cursor().numbers();
    }

    default void setNumbers(NumberKind kind) {
        lab().goTo(lab().state().cursor().in(kind));
    }

    /** Puts a pair from a game on the stage. */
    default void showPair(MoveHistory moves) {
        lab().load(moves);
    }

    /** The Numbers and Snap switches carry over from the tool that was in use before. */
    default void takeOverFrom(LabTool before) {
        lab().setSnapping(before.lab().isSnapping());
        setNumbers(before.numbers());
    }
}
