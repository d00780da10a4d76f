package hitboxlab.steps;

import hitboxlab.text.Message;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The steps of one frame, and the one that is being looked at. A frame is first shown whole, and then in steps. */
public record FrameSteps<T>(List<Step<T>> all, int index) {
    public static final int WHOLE = -1;

    public Optional<Step<T>> current() {
        return index == WHOLE ? Optional.empty() : Optional.of(all.get(index));
    }

    public Message counter() {
        return index == WHOLE
                ? Message.of("game.code.steps", all.size())
                : Message.of("step.counter", index + 1, all.size());
    }

    /** The indexes of the times that a line ran. Lines count from 1. */
    public List<Integer> timesOn(int line) {
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i).covers(line))
                .boxed()
                .toList();
    }

    /** The next time that the line ran, or its first. */
    public int nextTimeOn(int line) {
        List<Integer> times = timesOn(line);
        return times.isEmpty() ? index : times.get((times.indexOf(index) + 1) % times.size());
    }

    /** The step whose value stands beside each line, by the line's number. A line in a loop has room for only one. */
    public Map<Integer, Step<T>> byLine() {
        return index == WHOLE ? atAGlance() : upTo(index);
    }

    /** A new round of a loop wipes what the round before left below it. */
    public Map<Integer, Step<T>> upTo(int last) {
        NavigableMap<Integer, Step<T>> byLine = new TreeMap<>();
        for (Step<T> step : all.subList(0, last + 1)) {
            if (step.beginsARound()) {
                byLine.tailMap(step.line(), false).clear();
            }
            byLine.put(step.line(), step);
        }
        return byLine;
    }

    /** Of each loop it has the last round that fired, and nothing that fired in another round. */
    private Map<Integer, Step<T>> atAGlance() {
        Map<Integer, Step<T>> byLine = new TreeMap<>();
        Map<Integer, List<Step<T>>> roundsByLoop = new LinkedHashMap<>();
        int start = 0;
        for (int i = 0; i < all.size(); i++) {
            start = all.get(i).beginsARound() ? i : start;
            if (all.get(i).fired()) {
                roundsByLoop.put(all.get(start).line(), all.subList(start, i + 1));
            } else {
                byLine.put(all.get(i).line(), all.get(i));
            }
        }
        roundsByLoop.values().forEach(round -> round.forEach(step -> byLine.put(step.line(), step)));
        return byLine;
    }

    /** While the frame is shown whole, the lines that fired are lit, and those that should have a step and have none are skipped. */
    public List<ListingLine> lines(List<String> code, Map<Integer, Step<T>> shown, IntPredicate shouldRun) {
        Map<Integer, Message> margins = new HashMap<>();
        shown.forEach((line, step) -> margins.put(line, step.margin()));
        return ListingLine.allOf(
                code,
                margins,
                current().map(Step::range),
                line -> index == WHOLE && shown.values().stream().anyMatch(step -> step.covers(line) && step.fired()),
                line -> index == WHOLE
                        && !all.isEmpty()
                        && shouldRun.test(line)
                        && shown.values().stream().noneMatch(step -> step.covers(line)));
    }
}
