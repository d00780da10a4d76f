package hitboxlab.mover.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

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

    /** Each line's latest step, by its number. A new round of a loop wipes what the round before left below it. */
    public static <T> NavigableMap<Integer, T> latestByLine(
            List<T> steps, ToIntFunction<T> line, Predicate<T> beginsARound) {
        NavigableMap<Integer, T> byLine = new TreeMap<>();
        for (T step : steps) {
            if (beginsARound.test(step)) {
                byLine.tailMap(line.applyAsInt(step), false).clear();
            }
            byLine.put(line.applyAsInt(step), step);
        }
        return byLine;
    }
}
