package hitboxlab.games.model;

import hitboxlab.games.world.PlayerInput;
import java.util.EnumSet;
import java.util.Set;

/** The keys that are down. A tap between two ticks still counts for one. */
public final class HeldKeys {
    public enum Key {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        FIRE
    }

    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private final Set<Key> tapped = EnumSet.noneOf(Key.class);

    public void set(Key key, boolean down) {
        if (down) {
            held.add(key);
            tapped.add(key);
        } else {
            held.remove(key);
        }
    }

    public void releaseAll() {
        held.clear();
        tapped.clear();
    }

    PlayerInput read() {
        PlayerInput input = new PlayerInput(
                level(Key.RIGHT) - level(Key.LEFT), level(Key.DOWN) - level(Key.UP), level(Key.FIRE) > 0);
        tapped.clear();
        return input;
    }

    private int level(Key key) {
        return held.contains(key) || tapped.contains(key) ? 1 : 0;
    }
}
