package hitboxlab.games.model;

import hitboxlab.code.HitTest;
import java.util.HashMap;
import java.util.Map;

/** What the learner has chosen about a running game: the test, and the game's own settings. */
public record Rules(HitTest test, Map<Setting, Integer> changed) {
    public static Rules using(HitTest test) {
        return new Rules(test, Map.of());
    }

    public int get(Setting setting) {
        return changed.getOrDefault(setting, setting.least());
    }

    public boolean isOn(Setting setting) {
        return get(setting) != 0;
    }

    public Rules with(HitTest next) {
        return new Rules(next, changed);
    }

    /** A value past the setting's range stops at its end. */
    public Rules with(Setting setting, int value) {
        Map<Setting, Integer> next = new HashMap<>(changed);
        if (value <= setting.least()) {
            next.remove(setting);
        } else {
            next.put(setting, Math.min(setting.most(), value));
        }
        return new Rules(test, Map.copyOf(next));
    }

    public Rules with(Setting setting, boolean on) {
        return with(setting, on ? 1 : 0);
    }
}
