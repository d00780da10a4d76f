package hitboxlab.geometry;

import hitboxlab.text.Message;
import java.util.Optional;

/** The three cases, in the order in which two approaching rectangles pass through them. */
public enum Contact {
    APART,
    TOUCHING,
    OVERLAPPING;

    /** The case of two axes together: a gap on either axis keeps the rectangles apart, so the earlier case wins. */
    public Contact and(Contact other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public Optional<Contact> next() {
        return switch (this) {
            case APART -> Optional.of(TOUCHING);
            case TOUCHING -> Optional.of(OVERLAPPING);
            case OVERLAPPING -> Optional.empty();
        };
    }

    public Optional<Contact> previous() {
        return switch (this) {
            case APART -> Optional.empty();
            case TOUCHING -> Optional.of(APART);
            case OVERLAPPING -> Optional.of(TOUCHING);
        };
    }

    public Message word() {
        return Message.of("case." + Message.slug(this));
    }
}
