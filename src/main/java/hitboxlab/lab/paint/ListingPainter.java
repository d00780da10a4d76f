package hitboxlab.lab.paint;

import hitboxlab.geometry.Which;
import hitboxlab.lab.model.CodeSpan;
import hitboxlab.lab.model.ListingLine;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Listing;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The lines of a listing, with the values so far in the right margin. */
public final class ListingPainter {
    private static final double GUTTER = 28;
    private static final double WIDEST_VALUE = 130;
    private static final double CHARACTER_WIDTH = 7.2;
    private static final int LONGEST_LINE = 400;

    private ListingPainter() {}

    /** Only whole lines are drawn, and the values keep to the right edge of what is visible. */
    public static void paint(
            Pen pen,
            Box visible,
            List<ListingLine> lines,
            double lineHeight,
            boolean builtIn,
            Optional<CodeSpan> fault) {
        for (int i = (int) (visible.y() / lineHeight); i < lines.size() && i * lineHeight < visible.bottom(); i++) {
            Box row = new Box(0, i * lineHeight, visible.right(), lineHeight);
            if (row.y() >= visible.y() - 1 && row.bottom() <= visible.bottom() + 1 && pen.reaches(row.grown(-2))) {
                line(
                        pen,
                        row,
                        i + 1,
                        lines.get(i).with(pen.fitted(valueOf(pen, lines.get(i)), TextStyle.CODE, WIDEST_VALUE)),
                        builtIn,
                        Map.of(),
                        fault);
            }
        }
    }

    /** The owners are the words that get the color of r1 or r2. A value that would cut its line short is left out. */
    public static void gameLine(Pen pen, Box row, int number, ListingLine line, Map<String, Which> owners) {
        double room = row.width() - GUTTER - pen.width(line.code(), TextStyle.CODE) - 9;
        String value = valueOf(pen, line);
        boolean fits = pen.width(value, TextStyle.CODE) <= room;
        line(pen, row, number, line.with(fits ? value : ""), true, owners, Optional.empty());
    }

    private static String valueOf(Pen pen, ListingLine line) {
        return line.isSkipped() ? pen.say("step.skipped") : line.value();
    }

    /** Room for the longest line and a value beside it. */
    public static double width(Listing listing) {
        int longest = listing.lines().stream().mapToInt(String::length).max().orElse(0);
        return GUTTER + CHARACTER_WIDTH * Math.min(LONGEST_LINE, longest) + 44;
    }

    /** About where a column is, for scrolling to it. */
    public static double xOf(int column) {
        return GUTTER + CHARACTER_WIDTH * column;
    }

    /** The part of a row that a new value can change. It takes in the end of a line that gives way to the value. */
    public static Box margin(Box row) {
        return row.inset(row.width() - WIDEST_VALUE - 24, 0, 0, 0);
    }

    /** Something that is missing has no width, so its place gets a narrow mark. */
    private static void mark(Pen pen, Box row, int number, String code, CodeSpan span, double limit) {
        double from = GUTTER + CodePainter.widthUpTo(pen, code, span.startIn(number, code));
        double to = GUTTER + CodePainter.widthUpTo(pen, code, span.endIn(number, code));
        double spread = to > from ? 1 : 3;
        double left = Math.min(from - spread, limit - 10);
        Box box = new Box(row.x() + left, row.centerY() - 8, Math.min(to + spread, limit - 2) - left, 16);
        pen.fill(box, Palette.mix(pen.colors().card(), pen.colors().error(), 0.2));
        pen.fill(box.inset(0, box.height() - 2, 0, 0), pen.colors().error());
    }

    private static void line(
            Pen pen,
            Box row,
            int number,
            ListingLine line,
            boolean builtIn,
            Map<String, Which> owners,
            Optional<CodeSpan> fault) {
        Palette colors = pen.colors();
        if (line.isCurrent() || line.state() == ListingLine.State.LIT) {
            pen.fill(row, colors.lit());
        }
        if (line.isCurrent()) {
            pen.fill(new Box(row.x(), row.y(), 3, row.height()), colors.ink());
        }
        double y = row.centerY();
        String value = line.value();
        double end = pen.textEndingAt(
                value, row.right() - 3, y, TextStyle.CODE, line.isCurrent() ? colors.ink() : colors.muted());
        // Measuring a built-in line once is enough, and a drag does it for every line on every frame.
        double width = builtIn
                ? pen.width(line.code(), TextStyle.CODE)
                : CodePainter.widthUpTo(pen, line.code(), line.code().length());
        if (!pen.reaches(new Box(row.x(), row.y(), GUTTER + width, row.height()))) {
            return;
        }
        pen.textEndingAt(String.valueOf(number), row.x() + GUTTER - 8, y, TextStyle.CODE, colors.muted());
        String code = CodePainter.fitted(pen, line.code(), end - row.x() - GUTTER - 2);
        fault.filter(span -> span.covers(number)).ifPresent(span -> mark(pen, row, number, line.code(), span, end));
        if (line.isSkipped()) {
            CodePainter.plain(pen, code, row.x() + GUTTER, y, colors.muted());
        } else {
            CodePainter.paint(pen, code, row.x() + GUTTER, y, builtIn, owners);
        }
    }
}
