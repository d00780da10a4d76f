package hitboxlab.games.model;

import hitboxlab.games.world.Rules;
import hitboxlab.text.Message;
import java.util.Optional;

/** A number of a game that a slider, and Ctrl with Up or Down, can change. */
public interface GameSlider {
    int least();

    int most(Rules rules);

    int value(GameRunner runner);

    void set(GameRunner runner, int value);

    /** Where one press of a key goes from a value. The direction is 1 for more and -1 for less. */
    int next(int value, int direction);

    Message label(int value);

    Message commandTitle(int direction);

    /** Something to try, shown under the slider. */
    default Optional<Message> hint() {
        return Optional.empty();
    }
}
