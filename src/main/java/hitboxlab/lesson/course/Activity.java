package hitboxlab.lesson.course;

import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;

/** What there is to do on a beat. */
public sealed interface Activity {
    record Look() implements Activity {}

    record Ask(Quiz quiz) implements Activity {}

    /** A reveal is always the beat after its question. */
    record Reveal(Quiz quiz) implements Activity {}

    /** A task is on both beats of its page: it is set on the first, and solved for the learner on the second. */
    record Task(Goal goal, Message hint, Message done) implements Activity {}

    /** One step of a built-in test, counted from 1. */
    record Walk(HitTest test, int step) implements Activity {}

    record Play(GameScript script) implements Activity {}

    /** A button that leads out of the lesson. */
    enum Link implements Activity {
        EDITOR,
        GAMES,
        WALLS
    }
}
