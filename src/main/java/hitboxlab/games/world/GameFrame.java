package hitboxlab.games.world;

/** A world as it is drawn. Its hits are those that the next tick will respond to. */
public record GameFrame(int number, World world, Rules rules) {
    public static final int PER_SECOND = 60;

    /** The detection is this frame's own. */
    public GameFrame next(Detection detection, PlayerInput input) {
        return new GameFrame(number + 1, world.tick(detection, rules, input), rules);
    }

    public Detection detect() {
        return world.detect(rules);
    }

    public boolean isOver() {
        return world.outcome() != World.Outcome.PLAYING;
    }

    public GameFrame with(Rules other) {
        return new GameFrame(number, world.under(other), other);
    }

    public GameFrame with(World other) {
        return new GameFrame(number, other, rules);
    }
}
