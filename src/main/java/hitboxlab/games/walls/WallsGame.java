package hitboxlab.games.walls;

import hitboxlab.check.Method;
import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.World;
import hitboxlab.recording.replay.MoverListing;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/** The platformer. It starts with the method that most games use. */
public record WallsGame() implements Game {
    @Override
    public String id() {
        return "walls";
    }

    @Override
    public GameFrame start(long seed) {
        MoverListing listing = Method.BY_AXIS.read();
        return new GameFrame(
                0,
                Walls.start(listing),
                Rules.using(HitTest.EDGE).with(Walls.GRAVITY, true).movedBy(listing));
    }

    @Override
    public FieldPainter painter() {
        return new WallsPainter();
    }

    @Override
    public World nextRound(World last, long seed) {
        return Walls.start(((Walls) last).listing());
    }

    @Override
    public List<GameRunner.Option> options() {
        return List.of(GameRunner.Option.AUTOPLAY, GameRunner.Option.PAUSE_ON_HIT, GameRunner.Option.BY_LINES);
    }

    @Override
    public Optional<Switch> ownSwitch() {
        return Optional.of(new Switch(Message.of("walls.gravity"), Walls.GRAVITY, false));
    }

    @Override
    public boolean hasAMover() {
        return true;
    }
}
