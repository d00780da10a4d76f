package hitboxlab.lesson;

import hitboxlab.geometry.Scene;
import java.util.HashSet;
import java.util.Set;

/** The learner's tries at an open question. They belong to one scene: a drag makes it a new question. */
public record Answering(Scene scene, Set<Integer> tried, int highlighted) {
    static Answering fresh(Scene scene) {
        return new Answering(scene, Set.of(), -1);
    }

    Answering tried(int choice) {
        Set<Integer> more = new HashSet<>(tried);
        more.add(choice);
        return new Answering(scene, Set.copyOf(more), choice);
    }
}
