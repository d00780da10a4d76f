package hitboxlab.mover.read;

import hitboxlab.code.run.Outside;
import hitboxlab.geometry.Axis;

/** The two names in which a mover keeps the player's position. It may keep it twice, as in "pos" and "rect". */
record Holder(Outside x, Outside y) {
    Outside along(Axis axis) {
        return axis.pick(x, y);
    }
}
