package hitboxlab.games.squids;

import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameSlider;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Progress;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.World;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import java.util.Optional;

/** Laser and squids, which uses the edge test. A fast laser can jump a squid, unless the test is swept. */
public record SquidsGame() implements Game {

    @Override
    public String id() {
        return "squids";
    }

    @Override
    public GameFrame start(long seed) {
        return new GameFrame(0, Squids.start(seed, Progress.START), Rules.using(HitTest.EDGE));
    }

    @Override
    public FieldPainter painter() {
        return new SquidsPainter();
    }

    @Override
    public Optional<Switch> ownSwitch() {
        return Optional.of(new Switch(Message.of("game.option.swept"), Squids.SWEPT, true));
    }

    @Override
    public Optional<GameSlider> slider() {
        return Optional.of(new LaserSpeedSlider());
    }

    @Override
    public World nextRound(World last, long seed) {
        return Squids.start(seed, Progress.after(last));
    }
}
