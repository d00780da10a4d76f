package hitboxlab.draw;

import hitboxlab.lab.Step;
import hitboxlab.listing.Listing;
import hitboxlab.listing.Statement;
import hitboxlab.listing.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The lines of a listing, with the values so far in the margin. */
public final class ListingPainter {
    public static final double LINE = 18;
    private static final double GUTTER = 32;

    private ListingPainter() {}

    public static void paint(Pen pen, Box area, Step step, Box visible) {
        Listing listing = step.place().listing();
        Statement current = step.place().statement();
        // A bare return is not a step of its own, so it is filled in along with the last step.
        int reached = step.place().isLast() ? listing.lines().size() : current.line();
        Map<Integer, Statement> byLine = new HashMap<>();
        listing.statements().forEach(statement -> byLine.putIfAbsent(statement.line(), statement));
        for (int line = 1; line <= listing.lines().size(); line++) {
            Box row = row(area, line);
            if (!visible.grown(1).contains(row)) {
                continue;
            }
            Statement statement = byLine.get(line);
            Optional<Value> value =
                    statement == null ? Optional.empty() : step.trace().resultOf(statement);
            boolean passedOver = statement != null && value.isEmpty() && (line <= reached || isRuledOut(step));
            String margin = passedOver
                    ? pen.say("step.skipped")
                    : line > reached
                            ? ""
                            : value.map(v -> pen.say("verbatim", v.shown())).orElse("");
            if (statement != null && !statement.isStep() && value.isPresent() && line <= reached) {
                pen.fill(row, pen.colors().lit());
            }
            line(pen, row, line, listing.lines().get(line - 1), margin, line == current.line(), passedOver);
        }
    }

    /** Whether the current step is a condition that failed, so that what it guards is already known not to run. */
    private static boolean isRuledOut(Step step) {
        return step.result()
                .filter(value -> value instanceof Value.Truth && !value.holds())
                .isPresent();
    }

    public static Box row(Box area, int line) {
        return new Box(area.x(), area.y() + (line - 1) * LINE, area.width(), LINE);
    }

    private static void line(
            Pen pen, Box row, int number, String code, String margin, boolean current, boolean skipped) {
        Palette colors = pen.colors();
        if (current) {
            pen.fill(row, colors.lit());
            pen.fill(new Box(row.x(), row.y(), 3, LINE), colors.ink());
        }
        double y = row.centerY();
        pen.textEndingAt(String.valueOf(number), row.x() + GUTTER - 9, y, Type.CODE, colors.muted());
        double end = pen.textEndingAt(margin, row.right() - 4, y, Type.CODE, current ? colors.ink() : colors.muted());
        pen.text(
                pen.fitted(code, Type.CODE, end - row.x() - GUTTER - 2),
                row.x() + GUTTER,
                y,
                Type.CODE,
                skipped ? colors.muted() : colors.ink());
    }
}
