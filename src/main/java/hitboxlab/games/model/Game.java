package hitboxlab.games.model;

import hitboxlab.code.HitTest;
import hitboxlab.text.Message;

/** The three scenes. */
public enum Game {
    TREASURE,
    SQUIDS,
    CROWD;

    private static final int FIRST_CROWD = 6;

    public GameFrame start(long seed) {
        return switch (this) {
            case TREASURE -> new GameFrame(0, TreasureHunt.start(seed), Rules.using(HitTest.CENTER));
            case SQUIDS -> new GameFrame(0, Squids.start(seed), Rules.using(HitTest.EDGE));
            case CROWD -> new GameFrame(0, Crowd.start(seed, FIRST_CROWD), Rules.using(HitTest.CENTER));
        };
    }

    public Message title() {
        return Message.of("game.title." + Message.slug(this));
    }
}
