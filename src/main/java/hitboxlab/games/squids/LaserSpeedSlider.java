package hitboxlab.games.squids;

import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.GameSlider;
import hitboxlab.games.world.Rules;
import hitboxlab.text.Message;
import java.util.Optional;

final class LaserSpeedSlider implements GameSlider {
    @Override
    public int least() {
        return Squids.LASER_SPEED.least();
    }

    @Override
    public int most(Rules rules) {
        return Squids.LASER_SPEED.most();
    }

    @Override
    public int value(GameRunner runner) {
        return runner.frame().rules().get(Squids.LASER_SPEED);
    }

    @Override
    public void set(GameRunner runner, int value) {
        runner.changeRules(rules -> rules.with(Squids.LASER_SPEED, value));
    }

    @Override
    public int next(int value, int direction) {
        return value + direction;
    }

    @Override
    public Message label(int value) {
        return Message.of("game.laser", value);
    }

    @Override
    public Message commandTitle(int direction) {
        return Message.of(direction > 0 ? "command.laser.faster" : "command.laser.slower");
    }

    @Override
    public Optional<Message> hint() {
        return Optional.of(Message.of("game.laser.hint"));
    }
}
