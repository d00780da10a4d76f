package hitboxlab.mover.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A line in a loop runs many times in a frame, and has room for one value. This picks the time that matters. */
public final class Rounds {
    private Rounds() {}

    /** Each step that puts the player back, after the steps of its round that led to it. */
    public static <T> List<T> leadingToAPush(List<T> steps, Predicate<T> beginsARound, Predicate<T> pushes) {
        List<T> telling = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < steps.size(); i++) {
            start = beginsARound.test(steps.get(i)) ? i : start;
            if (pushes.test(steps.get(i))) {
                telling.addAll(steps.subList(start, i + 1));
                start = i + 1;
            }
        }
        return telling;
    }
}
