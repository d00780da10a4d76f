package hitboxlab.recording.replay;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** A line in a loop runs many times in a frame, and has room for one value. This picks the time that matters. */
public final class Rounds {
    private Rounds() {}

    /**
     * A whole frame at a glance, as steps of which the last on each line is shown. Of each loop it has the last round that
     * put the player back, and no push from another round.
     */
    public static <T> List<T> telling(
            List<T> steps, ToIntFunction<T> line, Predicate<T> beginsARound, Predicate<T> pushes) {
        Map<Integer, List<T>> byLoop = new LinkedHashMap<>();
        int start = 0;
        for (int i = 0; i < steps.size(); i++) {
            start = beginsARound.test(steps.get(i)) ? i : start;
            if (pushes.test(steps.get(i))) {
                byLoop.put(line.applyAsInt(steps.get(start)), steps.subList(start, i + 1));
            }
        }
        return Stream.concat(
                        steps.stream().filter(pushes.negate()),
                        byLoop.values().stream().flatMap(List::stream))
                .toList();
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
