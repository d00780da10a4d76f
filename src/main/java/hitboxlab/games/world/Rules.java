package hitboxlab.games.world;

import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.BorrowedTest;
import hitboxlab.recording.replay.MoverListing;
import hitboxlab.steps.HitTest;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What the learner has chosen about a running game: the built-in test, a function that takes its place, the mover of a game that has one, and the game's
 * own settings.
 */
public record Rules(
        HitTest test, Optional<BorrowedTest> borrowed, Optional<MoverListing> mover, Map<Setting, Integer> changed) {
    public static Rules using(HitTest test) {
        return new Rules(test, Optional.empty(), Optional.empty(), Map.of());
    }

    /** The name of the function that answers. */
    public String testName() {
        return borrowed.map(BorrowedTest::functionName).orElse(test.function());
    }

    /** The scene gets the numbers that the test is given. */
    public Scene asGiven(Scene scene) {
        return borrowed.map(own -> own.given(scene)).orElse(scene);
    }

    public int get(Setting setting) {
        return changed.getOrDefault(setting, setting.least());
    }

    public boolean isOn(Setting setting) {
        return get(setting) != 0;
    }

    public Rules with(HitTest next) {
        return new Rules(next, borrowed, mover, changed);
    }

    public Rules borrowing(Optional<BorrowedTest> next) {
        return new Rules(test, next, mover, changed);
    }

    public Rules movedBy(MoverListing next) {
        return new Rules(test, borrowed, Optional.of(next), changed);
    }

    /** A value past the setting's range stops at its end. */
    public Rules with(Setting setting, int value) {
        Map<Setting, Integer> next = new HashMap<>(changed);
        if (value <= setting.least()) {
            next.remove(setting);
        } else {
            next.put(setting, Math.min(setting.most(), value));
        }
        return new Rules(test, borrowed, mover, Map.copyOf(next));
    }

    public Rules with(Setting setting, boolean on) {
        return with(setting, on ? 1 : 0);
    }
}
