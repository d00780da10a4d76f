package hitboxlab.explore;

import hitboxlab.lab.model.Mark;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import java.util.List;

/** The parts of Explore's picture, in the order in which they are revealed. */
public enum Layer {
    /** The edge test's only marks, which cannot be turned off. */
    EDGES(List.of(Mark.EDGES), Highlight.Topic.NEAR, Highlight.Topic.FAR),
    CENTERS(List.of(Mark.CENTERS), Highlight.Topic.CENTER),
    HALVES(List.of(Mark.HALVES, Mark.BAND), Highlight.Topic.HALF, Highlight.Topic.COMBINED),
    OFFSETS(List.of(Mark.DISTANCE), Highlight.Topic.OFFSET),
    PUSH(List.of(Mark.PUSH, Mark.PUSH_NOTE));

    /** Those that the user can turn on and off. */
    public static final List<Layer> SWITCHED = List.of(CENTERS, HALVES, OFFSETS, PUSH);

    @SuppressWarnings("ImmutableEnumChecker")
    final List<Mark> marks;

    /** The lines of the code that work it out. */
    @SuppressWarnings("ImmutableEnumChecker")
    final List<Highlight.Topic> topics;

    Layer(List<Mark> marks, Highlight.Topic... topics) {
        this.marks = marks;
        this.topics = List.of(topics);
    }

    Message title() {
        return Message.of("layer." + Message.slug(this));
    }

    /** The edge test uses no centers, halves or offsets. */
    boolean appliesTo(HitTest test) {
        return this == PUSH || (this == EDGES) == (test == HitTest.EDGE);
    }
}
