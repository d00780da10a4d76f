package hitboxlab.lesson.model;

import hitboxlab.geometry.Scene;
import java.util.HashSet;
import java.util.Set;

/** The learner's tries at an open question. They belong to one scene: a drag makes it a new question. */
public record AnswerAttempts(Scene scene, Set<Integer> tried, int highlighted) {
    static AnswerAttempts fresh(Scene scene) {
        return new AnswerAttempts(scene, Set.of(), -1);
    }

    AnswerAttempts tried(int choice) {
        Set<Integer> more = new HashSet<>(tried);
        more.add(choice);
        return new AnswerAttempts(scene, Set.copyOf(more), choice);
    }
}
