package hitboxlab.games.model;

import hitboxlab.code.HitTest;

/** What the learner may change about a running game. The laser's speed is in units a tick. */
public record Rules(HitTest test, int laserSpeed, boolean swept, boolean pruned) {
    public static final int FASTEST_LASER = 20;

    public static Rules using(HitTest test) {
        return new Rules(test, 1, false, false);
    }

    public Rules with(HitTest next) {
        return new Rules(next, laserSpeed, swept, pruned);
    }

    public Rules withLaserSpeed(int next) {
        return new Rules(test, Math.max(1, Math.min(FASTEST_LASER, next)), swept, pruned);
    }

    public Rules withSwept(boolean on) {
        return new Rules(test, laserSpeed, on, pruned);
    }

    public Rules withPruned(boolean on) {
        return new Rules(test, laserSpeed, swept, on);
    }
}
