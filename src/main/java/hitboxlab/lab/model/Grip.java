package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;

/** What a press took hold of: on each axis, the part of one rectangle that follows the pointer. */
public record Grip(Which which, Part x, Part y) {
    public enum Part {
        NONE,
        LOW,
        HIGH,
        WHOLE
    }

    public static Grip body(Which which) {
        return new Grip(which, Part.WHOLE, Part.WHOLE);
    }

    public Part on(Axis axis) {
        return axis.pick(x, y);
    }
}
