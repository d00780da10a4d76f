package hitboxlab.lab;

import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;

/** All that a view shows of a lab. The scene is the current move's, except in the middle of a slide. */
public record LabState(Scene scene, Moves moves, Place place, Which selected) {
    public Step step() {
        return Step.of(scene, place);
    }

    LabState with(Moves next) {
        return showing(next.scene(), next);
    }

    LabState with(Place next) {
        return new LabState(scene, moves, next, selected);
    }

    LabState with(Which next) {
        return new LabState(scene, moves, place, next);
    }

    LabState showing(Scene shown, Moves recorded) {
        return new LabState(shown, recorded, place, selected);
    }
}
