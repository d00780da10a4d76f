package hitboxlab.geometry;

import hitboxlab.text.Message;
import java.util.Optional;

/** The three cases, in the order in which two approaching rectangles pass through them. */
public enum Contact {
    APART,
    TOUCHING,
    OVERLAPPING;

    /** Two rectangles are only as close as they are on their looser axis. */
    public Contact and(Contact other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public Optional<Contact> next() {
        return this == OVERLAPPING ? Optional.empty() : Optional.of(this == APART ? TOUCHING : OVERLAPPING);
    }

    public Optional<Contact> previous() {
        return this == APART ? Optional.empty() : Optional.of(this == OVERLAPPING ? TOUCHING : APART);
    }

    public Message word() {
        return Message.of("case." + Message.slug(this));
    }
}
