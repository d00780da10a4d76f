package hitboxlab.games.model;

import java.util.List;
import java.util.stream.Stream;

/** A world as it is drawn. Its hits are those that the next tick will respond to. */
public record GameFrame(int number, World world, Rules rules) {
    public static final int PER_SECOND = 60;

    public GameFrame next(PlayerInput input) {
        return new GameFrame(number + 1, world.tick(rules, input), rules);
    }

    public Detection detect() {
        return world.detect(rules);
    }

    public boolean isOver() {
        return world.outcome() != World.Outcome.PLAYING;
    }

    /** The hits that the game responds to, and the pairs that it has a remark on. */
    List<Pair> events(Detection detection) {
        return Stream.concat(
                        detection.hits().stream().filter(hit -> world.respondsTo(detection, hit)),
                        detection.remarks().stream().map(Detection.Remark::pair))
                .toList();
    }
}
