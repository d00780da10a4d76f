package hitboxlab.games.model;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Pair;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.MoveHistory;
import java.util.ArrayList;
import java.util.List;

/** The pair in the plots, with its last few seconds. The scenes have the numbers that the test was given. */
public record WatchedPair(Pair pair, Body first, Body second, MoveHistory moves, boolean isClicked) {
    static final int FRAMES = 3 * GameFrame.PER_SECOND;

    /** The frames that were stepped back over stay on the plots. A step of a mover has the player where that step left it. */
    static WatchedPair of(GameRunner runner, Pair pair) {
        List<Body> bodies = runner.detection().asAsked(pair);
        Body first = bodies.get(0);
        Body second = bodies.get(1);
        List<Scene> scenes = new ArrayList<>(runner.timeline().scenesOf(first, second, FRAMES));
        runner.watch()
                .step()
                .flatMap(step -> step.picture().move())
                .ifPresent(picture -> scenes.set(scenes.size() - 1, new Scene(picture.now(), second.rect())));
        int now = scenes.size() - 1;
        scenes.addAll(runner.timeline().scenesAhead(first, second, FRAMES));
        return new WatchedPair(
                pair,
                first,
                second,
                MoveHistory.ofFrames(scenes).rewoundTo(now),
                runner.watch().followsAClick());
    }

    public Scene scene() {
        return moves.scene();
    }
}
