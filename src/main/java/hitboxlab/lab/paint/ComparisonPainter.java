package hitboxlab.lab.paint;

import hitboxlab.lab.model.Comparison;
import hitboxlab.paint.Box;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.util.List;

/** A test's comparisons, each after a tick or a cross. One that is skipped is gray and has neither. */
public final class ComparisonPainter {
    public static final double ROW = 20;
    private static final double MARK = 18;

    private ComparisonPainter() {}

    /** All of them side by side, or as many in a row as fit. */
    public static void all(Pen pen, Box area, List<Comparison> comparisons) {
        int columns = columns(pen, area.width(), comparisons);
        for (int i = 0; i < comparisons.size(); i++) {
            double width = area.width() / columns;
            int row = i / columns;
            one(pen, new Box(area.x() + i % columns * width, area.y() + row * ROW, width, ROW), comparisons.get(i));
        }
    }

    private static int columns(Pen pen, double width, List<Comparison> comparisons) {
        double widest =
                comparisons.stream().mapToDouble(each -> width(pen, each)).max().orElse(0);
        return widest * comparisons.size() <= width ? comparisons.size() : comparisons.size() / 2;
    }

    static double width(Pen pen, Comparison comparison) {
        return MARK + pen.width(comparison.code(), TextStyle.CODE) + 6;
    }

    static void one(Pen pen, Box row, Comparison comparison) {
        Palette colors = pen.colors();
        if (comparison.isCurrent()) {
            pen.fill(row, colors.lit());
        }
        if (comparison.holds().isEmpty()) {
            pen.text(comparison.code(), row.x() + MARK, row.centerY(), TextStyle.CODE, colors.muted());
            return;
        }
        boolean holds = comparison.holds().get();
        Glyphs.mark(
                pen,
                Box.around(row.x() + MARK / 2, row.centerY(), 8, 8),
                holds,
                holds ? colors.overlapping() : colors.apart());
        CodePainter.paint(pen, comparison.code(), row.x() + MARK, row.centerY(), true);
    }
}
