package hitboxlab.mycode.model;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lang.run.NumberKind;

/** Such a tool shows a hit test on a scene of its own. */
public interface LabTool extends Tool {
    Lab lab();

    default NumberKind numbers() {
        return lab().state().cursor().numbers();
    }

    default void setNumbers(NumberKind kind) {
        lab().goTo(lab().state().cursor().in(kind));
    }

    /** A scene that the learner brought is worth handing on to the next tool, and one that a tool made up is not. */
    default boolean hasTheLearnersScene() {
        return false;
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
