package hitboxlab.games;

import hitboxlab.games.crowd.CrowdGame;
import hitboxlab.games.model.Game;
import hitboxlab.games.squids.SquidsGame;
import hitboxlab.games.treasure.TreasureGame;
import hitboxlab.games.walls.WallsGame;
import java.util.List;

/** Every game, in the order of its button and its Ctrl+digit key. */
public final class GameList {
    public static final List<Game> ALL =
            List.of(new TreasureGame(), new SquidsGame(), new CrowdGame(), new WallsGame());

    private GameList() {}
}
