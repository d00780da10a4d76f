package hitboxlab.games.crowd;

import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameChart;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.GameSlider;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.World;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/** A crowd of boxes, to show how the number of tests grows. */
public record CrowdGame() implements Game {
    private static final int FIRST_SIZE = 6;

    @Override
    public String id() {
        return "crowd";
    }

    @Override
    public GameFrame start(long seed) {
        return new GameFrame(0, Crowd.start(seed, FIRST_SIZE), Rules.using(HitTest.CENTER));
    }

    @Override
    public FieldPainter painter() {
        return new CrowdPainter();
    }

    @Override
    public World nextRound(World last, long seed) {
        return Crowd.start(seed, last.bodies().size());
    }

    @Override
    public List<GameRunner.Option> options() {
        return List.of(GameRunner.Option.PAUSE_ON_HIT, GameRunner.Option.PAUSE_ON_WRONG, GameRunner.Option.BY_LINES);
    }

    @Override
    public Optional<Message> limitOnBorrowing() {
        return Optional.of(Message.of("game.borrowed.capped", Crowd.MOST_INTERPRETED));
    }

    @Override
    public Optional<Switch> ownSwitch() {
        return Optional.of(new Switch(Message.of("game.option.pruned"), Crowd.PRUNED, false));
    }

    @Override
    public Optional<GameSlider> slider() {
        return Optional.of(new CrowdSizeSlider());
    }

    @Override
    public boolean teachesThePairLoop() {
        return true;
    }

    @Override
    public Optional<GameChart> chart() {
        return Optional.of(new LoopCostChart());
    }
}
