package hitboxlab.lab.model;

import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.steps.StepCursor;

/**
 * All that a view shows of a lab. The scene is the current move's, except in the middle of a slide. The cursor matters
 * only while the learner is stepping.
 */
public record LabState(Scene scene, MoveHistory moves, StepCursor cursor, boolean stepping, Which selected) {
    /** Only a built-in test can be seen whole, with no line singled out. */
    public boolean isWhole() {
        return !stepping && cursor.isBuiltIn();
    }

    LabState with(MoveHistory next) {
        return showing(next.scene(), next);
    }

    LabState with(StepCursor next, boolean steps) {
        return new LabState(scene, moves, next, steps, selected);
    }

    LabState with(Which next) {
        return new LabState(scene, moves, cursor, stepping, next);
    }

    LabState showing(Scene shown, MoveHistory recorded) {
        return new LabState(shown, recorded, cursor, stepping, selected);
    }
}
