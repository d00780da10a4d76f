package hitboxlab.lab.paint;

import hitboxlab.code.Listing;
import hitboxlab.code.Statement;
import hitboxlab.code.Value;
import hitboxlab.lab.model.Step;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Decimals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The lines of a listing, with the values so far in the margin. */
public final class ListingPainter {
    public static final double LINE = 18;
    private static final double GUTTER = 32;

    private static final int LONGEST_LINE = 400;

    private ListingPainter() {}

    public static void paint(Pen pen, Box area, Step step, Box visible) {
        Listing listing = step.cursor().listing();
        Statement current = step.cursor().statement();
        List<Statement> statements = listing.statements();
        // A bare return is not a step of its own, so it is filled in along with the last step.
        int reached = step.cursor().isLast() ? statements.size() : statements.indexOf(current);
        Map<Integer, Integer> byLine = new HashMap<>();
        for (int i = 0; i < statements.size(); i++) {
            if (i <= reached || !byLine.containsKey(statements.get(i).line())) {
                byLine.put(statements.get(i).line(), i);
            }
        }
        for (int line = 1 + (int) (visible.y() / LINE);
                line <= listing.lines().size() && row(area, line).y() < visible.bottom();
                line++) {
            Box row = new Box(area.x(), row(area, line).y(), visible.right() - area.x(), LINE);
            if (row.y() < visible.y() - 1 || row.bottom() > visible.bottom() + 1) {
                continue;
            }
            Integer index = byLine.get(line);
            Optional<Value> value =
                    index == null ? Optional.empty() : step.trace().resultOf(statements.get(index));
            boolean seen = index != null && index <= reached;
            boolean passedOver = index != null && value.isEmpty() && (seen || isRuledOut(step));
            String margin = passedOver
                    ? pen.say("step.skipped")
                    : seen ? value.map(shown -> shown.text(Decimals::brief)).orElse("") : "";
            if (index != null
                    && seen
                    && !statements.get(index).isStep()
                    && statements.get(index).kind() == Statement.Kind.RETURN
                    && value.isPresent()) {
                pen.fill(row, pen.colors().lit());
            }
            line(
                    pen,
                    row,
                    line,
                    listing.lines().get(line - 1),
                    pen.fitted(margin, TextStyle.CODE, 130),
                    line >= current.line() && line <= current.lastLine(),
                    passedOver);
        }
    }

    /** Room for the longest line and a value beside it. A monospaced character is about 0.6 of its size wide. */
    public static double width(Listing listing) {
        return GUTTER
                + 44
                + 7.2
                        * Math.min(
                                LONGEST_LINE,
                                listing.lines().stream()
                                        .mapToInt(String::length)
                                        .max()
                                        .orElse(0));
    }

    /** Whether the current step is a condition that failed, so that what it guards is already known not to run. */
    private static boolean isRuledOut(Step step) {
        return step.cursor().statement().kind() == Statement.Kind.IF
                && step.result()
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
        pen.textEndingAt(String.valueOf(number), row.x() + GUTTER - 9, y, TextStyle.CODE, colors.muted());
        double end =
                pen.textEndingAt(margin, row.right() - 4, y, TextStyle.CODE, current ? colors.ink() : colors.muted());
        pen.text(
                pen.fitted(code, TextStyle.CODE, end - row.x() - GUTTER - 2),
                row.x() + GUTTER,
                y,
                TextStyle.CODE,
                skipped ? colors.muted() : colors.ink());
    }
}
