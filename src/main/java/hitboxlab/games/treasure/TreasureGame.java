package hitboxlab.games.treasure;

import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.model.Game;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Progress;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.World;
import hitboxlab.steps.HitTest;

/** The treasure hunt, which uses the center test. */
public record TreasureGame() implements Game {

    @Override
    public String id() {
        return "treasure";
    }

    @Override
    public GameFrame start(long seed) {
        return new GameFrame(0, TreasureHunt.start(seed, Progress.START), Rules.using(HitTest.CENTER));
    }

    @Override
    public FieldPainter painter() {
        return new TreasurePainter();
    }

    @Override
    public World nextRound(World last, long seed) {
        return TreasureHunt.start(seed, Progress.after(last));
    }
}
