package hitboxlab.lab.paint;

import hitboxlab.geometry.Which;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.ListingLine;
import java.util.List;
import java.util.Map;

/** The lines of a listing, with their values in the right margin. The owners are the words that get the color of r1 or r2. */
public final class ListingPainter {
    private static final double GUTTER = 28;
    private static final double CHARACTER_WIDTH = 7.2;
    private static final int LONGEST_LINE = 400;
    private static final double LOWEST_ROW = 15;
    private static final double HIGHEST_ROW = 22;

    private ListingPainter() {}

    /** As many lines as fit in an area that does not scroll, round the one that matters most. Lines count from 1. */
    public record Rows(Box area, double height, int first, int count) {
        public static Rows around(Box area, int lines, int keyLine) {
            double height = Math.max(LOWEST_ROW, Math.min(HIGHEST_ROW, Math.floor(area.height() / lines)));
            int count = Math.min(lines, (int) (area.height() / height));
            return new Rows(area, height, 1 + Math.max(0, Math.min(lines - count, keyLine - 1 - count / 2)), count);
        }

        /** It may lie past the end. */
        public int lineAt(double y) {
            return first + (int) ((y - area.y()) / height);
        }
    }

    /** The first of the lines is shown with the given number. */
    public static void paint(Pen pen, Rows rows, List<ListingLine> lines, int firstNumber, Map<String, Which> owners) {
        for (int i = 0; i < rows.count; i++) {
            Box row = new Box(rows.area.x(), rows.area.y() + i * rows.height, rows.area.width(), rows.height);
            if (pen.reaches(row.grown(-2))) {
                line(pen, row, firstNumber + rows.first - 1 + i, lines.get(rows.first - 1 + i), owners);
            }
        }
    }

    /** Room for the longest line and a value beside it. */
    public static double width(List<String> lines) {
        int longest = lines.stream().mapToInt(String::length).max().orElse(0);
        return GUTTER + CHARACTER_WIDTH * Math.min(LONGEST_LINE, longest) + 44;
    }

    /** A value that would cut its line short is left out. */
    private static void line(Pen pen, Box row, int number, ListingLine line, Map<String, Which> owners) {
        Palette colors = pen.colors();
        if (line.isCurrent() || line.state() == ListingLine.State.LIT) {
            pen.fill(row, colors.lit());
        }
        if (line.state() == ListingLine.State.RETURNS) {
            pen.fill(row, Palette.mix(colors.card(), colors.ink(), 0.08));
        }
        if (line.isCurrent() || line.state() == ListingLine.State.RETURNS) {
            pen.fill(new Box(row.x(), row.y(), 3, row.height()), colors.ink());
        }
        double y = row.centerY();
        String value = line.isSkipped() ? pen.say("step.skipped") : pen.say(line.value());
        if (value.isEmpty() && line.state() == ListingLine.State.RETURNS) {
            value = pen.say("step.returns");
        }
        if (GUTTER + pen.width(line.code() + value, TextStyle.CODE) + 6 <= row.width()) {
            pen.textEndingAt(
                    value, row.right() - 3, y, TextStyle.CODE, line.isSkipped() ? colors.muted() : colors.ink());
        }
        pen.textEndingAt(String.valueOf(number), row.x() + GUTTER - 8, y, TextStyle.CODE, colors.muted());
        String code = CodePainter.fitted(pen, line.code(), row.width() - GUTTER - 5);
        if (line.isSkipped()) {
            CodePainter.plain(pen, code, row.x() + GUTTER, y, colors.muted());
        } else {
            CodePainter.paint(pen, code, row.x() + GUTTER, y, true, owners);
        }
    }
}
