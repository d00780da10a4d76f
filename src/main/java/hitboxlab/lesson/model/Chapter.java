package hitboxlab.lesson.model;

import hitboxlab.text.Message;
import java.util.List;

/** The parts of the course, in order. */
public enum Chapter {
    BOXES,
    CENTERS,
    CASES,
    SIGN,
    BOTH_AXES,
    CODE,
    EDGES,
    EXIT,
    COLLIDERS,
    PAIRS,
    TUNNELING,
    PRACTICE,
    /** A teacher's table, when one is open. */
    OWN;

    public Message title() {
        return Message.of("chapter." + Message.slug(this));
    }

    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }
}
