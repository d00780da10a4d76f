package hitboxlab.lab.model;

import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.steps.Listing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** One line of a listing as it is shown at a step. The value is empty until the walk has reached the line. */
public record ListingLine(String code, String value, State state) {
    public enum State {
        PLAIN,
        CURRENT,
        /** The bare return that the run ended on, or a game's line that has fired. */
        LIT,
        SKIPPED,
        CURRENT_BUT_SKIPPED
    }

    public static List<ListingLine> allAt(Step step) {
        Listing listing = step.cursor().listing();
        if (listing.walkthrough().isPresent()) {
            return WalkthroughLines.at(step, listing.walkthrough().get());
        }
        List<Statement> statements = listing.statements();
        Statement current = step.cursor().statement();
        // A bare return is not a step of its own, so it is filled in along with the last step.
        int reached = step.cursor().isLast() ? statements.size() : Statement.indexIn(statements, current);
        List<ListingLine> lines = new ArrayList<>();
        listing.lines().forEach(code -> lines.add(new ListingLine(code, "", State.PLAIN)));
        BitSet linesThatRan = new BitSet();
        step.trace()
                .events()
                .forEach(event -> linesThatRan.set(event.statement().line()));
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            String code = listing.lines().get(statement.line() - 1);
            Optional<Value> value = step.trace().resultOf(statement);
            if (i <= reached && value.isPresent()) {
                boolean returned = !statement.isStep() && statement instanceof Statement.Return;
                State state = returned ? State.LIT : State.PLAIN;
                lines.set(statement.line() - 1, new ListingLine(code, valuesOf(statement, step), state));
            } else if (statement.expression() != null
                    && !linesThatRan.get(statement.line())
                    && (i <= reached || hasFailed(step))) {
                // In "if (a) return false;" the return may be skipped, but the line is not.
                lines.set(statement.line() - 1, new ListingLine(code, "", State.SKIPPED));
            }
        }
        for (int i = current.line() - 1; i < current.lastLine(); i++) {
            ListingLine line = lines.get(i);
            lines.set(
                    i,
                    new ListingLine(
                            line.code, line.value, line.isSkipped() ? State.CURRENT_BUT_SKIPPED : State.CURRENT));
        }
        return lines;
    }

    /** Whether the current step is a condition that failed, so that what it guards is already known not to run. */
    private static boolean hasFailed(Step step) {
        return step.cursor().statement() instanceof Statement.If
                && step.result()
                        .filter(value -> value instanceof Value.Truth && !value.holds())
                        .isPresent();
    }

    public ListingLine with(String otherValue) {
        return new ListingLine(code, otherValue, state);
    }

    public boolean isCurrent() {
        return state == State.CURRENT || state == State.CURRENT_BUT_SKIPPED;
    }

    public boolean isSkipped() {
        return state == State.SKIPPED || state == State.CURRENT_BUT_SKIPPED;
    }

    /** A line in a loop or a helper has a value for each time that it ran. */
    private static String valuesOf(Statement statement, Step step) {
        List<Trace.Event> events = step.trace().eventsOf(statement);
        StringBuilder values = new StringBuilder(step.write(events.get(0).value()));
        for (Trace.Event event : events.subList(1, Math.min(events.size(), Step.MOST_TIMES_SHOWN))) {
            values.append(", ").append(step.write(event.value()));
        }
        return events.size() > Step.MOST_TIMES_SHOWN ? values + ", …" : values.toString();
    }
}
