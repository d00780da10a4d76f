package hitboxlab.games.model;

import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** A game at one moment. A tick is pure: detect, respond, handle input, spawn, update. Drawing comes after. */
public interface World {
    enum Outcome {
        PLAYING,
        WON,
        LOST
    }

    List<Body> bodies();

    World tick(Rules rules, PlayerInput input);

    /** What the game would do if it played itself. */
    PlayerInput autopilot(Rules rules);

    Outcome outcome();

    /** Whether the game responds to this hit. Two blobs overlap all the time, and nothing comes of it. */
    boolean respondsTo(Detection detection, Pair hit);

    /** How the game stands, or how it was lost, in a few words. */
    Message status(Rules rules, Detection detection);

    default Detection detect(Rules rules) {
        return Detection.of(bodies(), rules);
    }

    /** From 0 to 1, for a bar before the status. */
    default OptionalDouble healthLeft() {
        return OptionalDouble.empty();
    }

    /** The world after the mouse has dragged a collider to a place. Empty if the game does not allow that. */
    default Optional<World> withColliderAt(int index, int x, int y) {
        return Optional.empty();
    }
}
