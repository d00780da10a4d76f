package hitboxlab.lesson.model;

import hitboxlab.code.HitTest;
import hitboxlab.games.model.GameRunner;
import hitboxlab.geometry.Scene;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** What happens on a page. A beat is one press of a clicker, and a page opens on beat 0. */
public sealed interface Activity {
    int lastBeat();

    /** Each beat moves on to the next of the scenes. */
    record Explain(List<Scene> scenes) implements Activity {
        @Override
        public int lastBeat() {
            return scenes.size();
        }
    }

    /** Open, then revealed. */
    record Ask(Question question) implements Activity {
        @Override
        public int lastBeat() {
            return 1;
        }
    }

    /** Set, then solved for the learner. The goal is given the page's first scene and the present one. */
    record Task(BiPredicate<Scene, Scene> goal, Scene solution) implements Activity {
        @Override
        public int lastBeat() {
            return 1;
        }
    }

    /** One step of the code on each beat. */
    record Walk(HitTest test, int firstStep, int lastStep) implements Activity {
        @Override
        public int lastBeat() {
            return lastStep - firstStep;
        }
    }

    /** Off, then on. */
    record Flip() implements Activity {
        @Override
        public int lastBeat() {
            return 1;
        }
    }

    /** A game is set up, and each beat does one thing to it. */
    record Play(Consumer<GameRunner> setUp, List<Consumer<GameRunner>> beats) implements Activity {
        @Override
        public int lastBeat() {
            return beats.size();
        }

        /**
         * Replays from the start, so that a beat is the same whichever way it was reached. The last one may still be
         * running.
         */
        void bringTo(GameRunner runner, int beat) {
            setUp.accept(runner);
            for (Consumer<GameRunner> each : beats.subList(0, beat)) {
                runner.skipToHit();
                each.accept(runner);
            }
        }
    }
}
