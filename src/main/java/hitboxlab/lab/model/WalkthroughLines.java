package hitboxlab.lab.model;

import hitboxlab.check.recognize.Stop;
import hitboxlab.check.recognize.StopMeaning;
import hitboxlab.check.recognize.Walkthrough;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Comparisons;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The lines of a learner's code. Each has its values whichever step is current, so that all of them follow a drag. */
final class WalkthroughLines {
    private WalkthroughLines() {}

    static List<ListingLine> at(Step step, Walkthrough walkthrough) {
        List<String> code = step.cursor().listing().lines();
        Map<Integer, List<String>> values = new HashMap<>();
        Map<Integer, String> joined = new HashMap<>();
        Set<Integer> skipped = new HashSet<>();
        Map<Trace.Place, Value> results = new HashMap<>();
        step.trace().parts().forEach(part -> results.put(part.place(), part.value()));
        for (StopMeaning meaning : walkthrough.stops()) {
            Stop stop = meaning.stop();
            Value value = results.get(stop.place());
            // Beside a condition that is all on one line there is room only for its result.
            boolean isOneLine = stop.statement().line() == stop.statement().lastLine();
            if (value == null) {
                skipped.add(stop.range().line());
            } else if (!isOneLine && joinsComparisons(stop, step)) {
                joined.put(stop.range().lastLine(), step.write(value));
            } else if (!isOneLine || stop.comparison().isEmpty()) {
                values.computeIfAbsent(stop.range().line(), line -> new ArrayList<>())
                        .add(step.write(value));
            }
        }
        Set<Integer> returned = new HashSet<>();
        for (Statement statement : step.cursor().listing().statements()) {
            if (!statement.isStep() && statement.expression() != null) {
                (step.trace().resultOf(statement).isPresent() ? returned : skipped).add(statement.line());
            }
        }
        step.trace().stoppedAt().ifPresent(statement -> skipped.remove(statement.line()));
        List<ListingLine> lines = new ArrayList<>();
        SourceRange current = step.cursor().range();
        for (int line = 1; line <= code.size(); line++) {
            String text = text(values.getOrDefault(line, List.of()), joined.getOrDefault(line, ""));
            boolean isSkipped = text.isEmpty() && skipped.contains(line) && !returned.contains(line);
            ListingLine.State state = isSkipped ? ListingLine.State.SKIPPED : ListingLine.State.PLAIN;
            if (current.line() <= line && line <= current.lastLine()) {
                state = isSkipped ? ListingLine.State.CURRENT_BUT_SKIPPED : ListingLine.State.CURRENT;
            } else if (returned.contains(line) && step.cursor().isLast()) {
                state = ListingLine.State.LIT;
            }
            lines.add(new ListingLine(code.get(line - 1), text, state));
        }
        return lines;
    }

    private static boolean joinsComparisons(Stop stop, Step step) {
        return stop.comparison().isEmpty()
                && !Comparisons.isOne(stop.expression())
                && !Comparisons.in(stop.expression(), step.cursor().listing().language())
                        .isEmpty();
    }

    /** Such as "true, false → false": what each comparison gave, and then the whole condition. */
    private static String text(List<String> values, String joined) {
        String listed = values.stream().limit(Step.MOST_TIMES_SHOWN).collect(Collectors.joining(", "))
                + (values.size() > Step.MOST_TIMES_SHOWN ? ", …" : "");
        return joined.isEmpty() ? listed : (listed + " → " + joined).strip();
    }
}
