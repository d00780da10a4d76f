package hitboxlab.games.world;

import hitboxlab.geometry.Rect;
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

    /** The field is in units. */
    default Rect field() {
        return Rect.of(0, 0, Body.FIELD_WIDTH / Body.UNIT, Body.FIELD_HEIGHT / Body.UNIT);
    }

    /** The keys that steer, if they are too many for the hint line. They are shown only while the game runs. */
    default Optional<Message> keys(Rules rules) {
        return Optional.empty();
    }

    /** A frame may hold the result of its listing, which other rules would change. */
    default World under(Rules rules) {
        return this;
    }

    /** Whether the listing's weakness shows in this frame, which is then marked on the timeline. */
    default boolean showsAFault() {
        return false;
    }

    /** A game with a mover pauses on news, since some hit is its usual state. */
    default boolean hasNewsSince(World before) {
        return false;
    }

    /** Runs the game's listing on this frame. That changes nothing yet. */
    Detection detect(Rules rules);

    /** Takes over what the listing did, and then goes on to the next frame. */
    World tick(Detection detection, Rules rules, PlayerInput input);

    /** What the game would do if it played itself. */
    PlayerInput autopilot(Rules rules);

    /** What it does when it is asked to show the next hit. */
    default PlayerInput towardsAHit(Rules rules) {
        return autopilot(rules);
    }

    Outcome outcome();

    /** How the game stands, or how it ended, in a few words. */
    Message status(Rules rules, Detection detection);

    default Optional<Progress> progress() {
        return Optional.empty();
    }

    /** Health runs from 0 to 1, and is shown as a bar before the status. */
    default OptionalDouble healthLeft(Detection detection) {
        return OptionalDouble.empty();
    }

    default List<Spark> sparks() {
        return List.of();
    }

    /** The world after the mouse has dragged a collider to a place. Empty if the game does not allow that. */
    default Optional<World> withColliderAt(int index, int x, int y) {
        return Optional.empty();
    }
}
