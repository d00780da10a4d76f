package hitboxlab.games.walls;

import hitboxlab.games.world.PlayerInput;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import java.math.BigDecimal;

/** How the player gets to the flag when the game plays itself. */
final class Pilot {
    /** From a foothold above this height the way leads to the left. */
    private static final int TURN = 7 * Level.TILE;
    /** The open column by which a player with no weight goes up. */
    private static final int SHAFT = 10 * Level.TILE + Level.TILE / 2;

    private static final int LOOK_AHEAD = 12;

    private Pilot() {}

    /** It jumps before a wall, and at the end of a ledge. */
    static PlayerInput jumping(Rect box, int stood) {
        int across = stood < TURN ? -1 : 1;
        Rect ahead = box.moved(Axis.X, BigDecimal.valueOf((long) across * LOOK_AHEAD));
        boolean jumps = Level.isSolid(ahead) || !Level.isSolid(ahead.moved(Axis.Y, BigDecimal.valueOf(Motion.FASTEST)));
        return new PlayerInput(across, jumps ? -1 : 0, false);
    }

    static PlayerInput flying(Rect box) {
        boolean isUp = box.far(Axis.Y).compareTo(Level.GOAL.far(Axis.Y)) < 0;
        int goal = isUp ? Level.GOAL.x().intValue() : SHAFT;
        return new PlayerInput(Integer.signum((goal - box.x().intValue()) / 2), isUp ? 0 : -1, false);
    }
}
