package hitboxlab.games.model;

import java.util.List;

/** A game at one moment. A tick is pure: detect, respond, handle input, spawn, update. Drawing comes after. */
public sealed interface World permits TreasureHunt, Squids, Crowd {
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
}
