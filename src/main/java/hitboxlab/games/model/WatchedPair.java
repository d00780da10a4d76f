package hitboxlab.games.model;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Pair;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.text.Message;
import java.util.List;

/** The pair in the plots, with its last few seconds. The scenes have the numbers that the test was given. */
public record WatchedPair(Pair pair, Body first, Body second, MoveHistory moves, boolean isClicked) {
    static final int FRAMES = 3 * GameFrame.PER_SECOND;

    static WatchedPair of(GameRunner runner, Pair pair) {
        List<Body> bodies = runner.detection().asAsked(pair);
        Body first = bodies.get(0);
        Body second = bodies.get(1);
        MoveHistory moves = MoveHistory.ofFrames(runner.timeline().scenesOf(first, second, FRAMES));
        return new WatchedPair(pair, first, second, moves, runner.watch().followsAClick());
    }

    public Scene scene() {
        return moves.scene();
    }

    public Message heading() {
        return scene().contact().heading(moves.haveMet());
    }
}
