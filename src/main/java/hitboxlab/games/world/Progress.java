package hitboxlab.games.world;

import hitboxlab.text.Message;

/** How far a player has come. Levels count from 1. */
public record Progress(int level, int score) {
    public static final Progress START = new Progress(1, 0);

    /** Where the round after this world's begins: a win leads to the next level, and anything else back to the first. */
    public static Progress after(World world) {
        return world.progress()
                .filter(any -> world.outcome() == World.Outcome.WON)
                .map(won -> new Progress(won.level + 1, won.score))
                .orElse(START);
    }

    public Progress withScore(int next) {
        return new Progress(level, next);
    }

    public Message message() {
        return Message.of("game.progress", level, score);
    }

    public Message won() {
        return Message.of("game.won", level, level + 1);
    }
}
