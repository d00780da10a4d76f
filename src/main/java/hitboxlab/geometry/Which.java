package hitboxlab.geometry;

import hitboxlab.text.Message;

/** One of the two rectangles. */
public enum Which {
    R1,
    R2;

    public Which other() {
        return this == R1 ? R2 : R1;
    }

    /** Its name in the code, which no language changes. */
    public String variable() {
        return Message.slug(this);
    }

    public int number() {
        return this == R1 ? 1 : 2;
    }
}
