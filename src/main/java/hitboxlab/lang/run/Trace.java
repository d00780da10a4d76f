package hitboxlab.lang.run;

import hitboxlab.lang.syntax.Fault;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A trace records one run of a test. The events and parts are in the order in which they came, and only if they were
 * asked for.
 */
public record Trace(
        List<Event> events,
        List<Part> parts,
        Value result,
        boolean hit,
        Optional<Fault> fault,
        Optional<Statement> stoppedAt,
        boolean cutAFraction,
        int steps) {
    private static final int LONGEST_WORKING = 2_000;

    /** An event is a statement that ran. In a loop or a helper it has an event for each time. */
    public record Event(Statement statement, Value value, List<Object> working) {}

    /**
     * A place is a stretch of the text on one visit to it. The visit is empty in the test's own body, outside any loop.
     */
    public record Place(String visit, int start, int end) {
        public static Place of(String visit, SourceRange range) {
            return new Place(visit, range.start(), range.end());
        }
    }

    /** A part is an expression or a statement that was worked out. Only a comparison and a statement have a working. */
    public record Part(String visit, SourceRange range, Value value, List<Object> working) {
        public Place place() {
            return Place.of(visit, range);
        }
    }

    /** A working is a list of symbols and values. */
    public static String write(List<Object> working, Function<Value, String> values) {
        StringBuilder text = new StringBuilder();
        for (Object piece : working) {
            if (text.length() > LONGEST_WORKING) {
                return text + "…";
            }
            text.append(piece instanceof Value part ? values.apply(part) : piece);
        }
        return text.toString();
    }

    /** Of a bare expression and its statement, which have one place, it is the statement. */
    public Optional<Part> partAt(Place place) {
        for (int i = parts.size() - 1; i >= 0; i--) {
            Part part = parts.get(i);
            if (part.range.start() == place.start && part.range.end() == place.end && part.visit.equals(place.visit)) {
                return Optional.of(part);
            }
        }
        return Optional.empty();
    }

    public Trace withHit(boolean newHit) {
        return new Trace(events, parts, result, newHit, fault, stoppedAt, cutAFraction, steps);
    }

    public List<Event> eventsOf(Statement statement) {
        List<Event> own = new ArrayList<>();
        for (Event event : events) {
            if (Statement.same(event.statement, statement)) {
                own.add(event);
            }
        }
        return own;
    }

    /** The result is from the first time that it ran. It is empty if it did not run. */
    public Optional<Value> resultOf(Statement statement) {
        List<Event> own = eventsOf(statement);
        return own.isEmpty() ? Optional.empty() : Optional.of(own.get(0).value);
    }

    /** It writes a statement that ran with values in place of its names: {@code abs(-10) < 10}. */
    public String filledIn(Statement statement, Function<BigDecimal, String> digits) {
        return write(eventsOf(statement).get(0).working, part -> part.text(digits));
    }

    public boolean stoppedAt(Statement statement) {
        return stoppedAt.isPresent() && Statement.same(stoppedAt.get(), statement);
    }
}
