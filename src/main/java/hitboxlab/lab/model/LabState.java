package hitboxlab.lab.model;

import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.Message;

/** All that a view shows of a lab. The scene is the current move's, except in the middle of a slide. */
public record LabState(Scene scene, MoveHistory moves, StepCursor cursor, Which selected) {

    public Message heading() {
        return scene.contact().heading(moves.haveMet());
    }

    LabState with(MoveHistory next) {
        return showing(next.scene(), next);
    }

    LabState with(StepCursor next) {
        return new LabState(scene, moves, next, selected);
    }

    LabState with(Which next) {
        return new LabState(scene, moves, cursor, next);
    }

    LabState showing(Scene shown, MoveHistory recorded) {
        return new LabState(shown, recorded, cursor, selected);
    }
}
