package hitboxlab.geometry;

import hitboxlab.text.Message;

/** x grows to the right and y grows downward. */
public enum Axis {
    X,
    Y;

    public Axis other() {
        return pick(Y, X);
    }

    public <T> T pick(T forX, T forY) {
        return this == X ? forX : forY;
    }

    /** This axis's wording of a message that has one for each. */
    public Message message(String keyPrefix, Object... args) {
        return Message.of(keyPrefix + Message.slug(this), args);
    }
}
