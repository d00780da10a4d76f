package hitboxlab.games.treasure;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.PlayerInput;
import java.util.List;

/** How the explorer walks when the game plays itself. */
final class Walker {
    /** The explorer keeps this many sixteenths from a blob, so that it does not matter whether touching is a hit. */
    private static final int MARGIN = 4;

    private Walker() {}

    static PlayerInput straight(Body explorer, Body goal) {
        return new PlayerInput(
                Integer.signum((goal.x() - explorer.x()) / TreasureHunt.PACE),
                Integer.signum((goal.y() - explorer.y()) / TreasureHunt.PACE),
                false);
    }

    /** Waits before a lane until it can cross it unhurt. */
    static PlayerInput dodging(Body explorer, Body goal, List<Body> blobs) {
        boolean waits = !isInALane(explorer, blobs) && wouldBeHit(explorer, goal, blobs);
        return waits ? PlayerInput.NONE : straight(explorer, goal);
    }

    private static boolean wouldBeHit(Body explorer, Body goal, List<Body> blobs) {
        Body next = TreasureHunt.walked(explorer, straight(explorer, goal));
        List<Body> moved = blobs.stream().map(Body::drifted).toList();
        return moved.stream().anyMatch(blob -> next.gapTo(blob) < MARGIN)
                || (isInALane(next, moved) && wouldBeHit(next, goal, moved));
    }

    private static boolean isInALane(Body explorer, List<Body> blobs) {
        return blobs.stream().anyMatch(blob -> explorer.gapTo(blob.at(blob.x(), explorer.y())) < MARGIN);
    }
}
