package hitboxlab.games.crowd;

import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.GameSlider;
import hitboxlab.games.world.Rules;
import hitboxlab.text.Message;
import java.util.Comparator;
import java.util.List;

final class CrowdSizeSlider implements GameSlider {
    private static final List<Integer> SIZES_BY_KEY = List.of(2, 3, 4, 5, 6, 8, 10, 15, 20, 50, 100, 200, 350, 500);

    @Override
    public int least() {
        return Crowd.FEWEST;
    }

    @Override
    public int most(Rules rules) {
        return rules.borrowed().isPresent() ? Crowd.MOST_INTERPRETED : Crowd.MOST;
    }

    @Override
    public int value(GameRunner runner) {
        return runner.frame().world().bodies().size();
    }

    @Override
    public void set(GameRunner runner, int value) {
        int size = Math.max(least(), Math.min(most(runner.frame().rules()), value));
        if (size != value(runner)) {
            runner.replaceWorld(seed -> Crowd.start(seed, size));
        }
    }

    @Override
    public int next(int value, int direction) {
        return SIZES_BY_KEY.stream()
                .filter(size -> Integer.signum(size - value) == direction)
                .min(Comparator.comparing(size -> Math.abs(size - value)))
                .orElse(value);
    }

    @Override
    public Message label(int value) {
        return Message.of("game.boxes", value);
    }

    @Override
    public Message commandTitle(int direction) {
        return Message.of(direction > 0 ? "command.boxes.more" : "command.boxes.fewer");
    }
}
