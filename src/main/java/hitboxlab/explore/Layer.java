package hitboxlab.explore;

import hitboxlab.lab.model.Mark;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;

/** The marks on Explore's stage that can be turned off, in the order in which they are revealed. */
public enum Layer {
    CENTERS(Mark.CENTERS),
    HALVES(Mark.HALVES),
    OFFSETS(Mark.DISTANCE),
    PUSH(Mark.PUSH);

    final Mark mark;

    Layer(Mark mark) {
        this.mark = mark;
    }

    Message title() {
        return Message.of("layer." + Message.slug(this));
    }

    /** The edge test uses no centers, halves or offsets. */
    boolean appliesTo(HitTest test) {
        return this == PUSH || test == HitTest.CENTER;
    }
}
