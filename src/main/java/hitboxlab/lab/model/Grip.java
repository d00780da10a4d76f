package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;

/** What a press took hold of: on each axis, the part of one rectangle that follows the pointer. */
public record Grip(Which which, Hold x, Hold y) {
    public enum Hold {
        NONE,
        LOW,
        HIGH,
        WHOLE
    }

    public static Grip body(Which which) {
        return new Grip(which, Hold.WHOLE, Hold.WHOLE);
    }

    public Hold on(Axis axis) {
        return axis.pick(x, y);
    }
}
