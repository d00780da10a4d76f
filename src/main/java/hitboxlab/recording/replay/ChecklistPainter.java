package hitboxlab.recording.replay;

import hitboxlab.geometry.Axis;
import hitboxlab.paint.Box;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.util.List;

/** Rows with a tick, a cross or an exclamation mark. */
public final class ChecklistPainter {
    private static final double ROW = 20;

    private ChecklistPainter() {}

    public static void paint(Pen pen, Box area, Checklist checklist) {
        Box inner = area.inset(6, 4, 6, 0);
        pen.text(
                pen.say("checklist.title"),
                inner.x(),
                inner.y() + ROW / 2,
                TextStyle.STRONG,
                pen.colors().ink());
        List<Checklist.Row> rows = checklist.rows();
        double y = inner.y() + ROW;
        for (Checklist.Row row : rows) {
            String words = pen.say(row.words());
            TextStyle style = inner.width() < 260 ? TextStyle.SMALL : TextStyle.BODY;
            double height = pen.height(words, style, inner.width() - 18);
            if (y + height > area.bottom()) {
                return;
            }
            mark(pen, inner.x() + 6, y + style.lineHeight() / 2, row.mark());
            pen.paragraph(
                    words,
                    new Box(inner.x() + 18, y, inner.width() - 18, 0),
                    style,
                    pen.colors().ink());
            y += height + 2;
        }
    }

    public static void mark(Pen pen, double x, double y, Checklist.Mark mark) {
        Palette colors = pen.colors();
        if (mark == Checklist.Mark.NOTE) {
            pen.line(Axis.Y, y - 6, y + 2, x, 2, colors.r2());
            pen.dot(x, y + 5, 1.4, colors.r2());
        } else {
            boolean passed = mark == Checklist.Mark.PASSED;
            Glyphs.mark(pen, Box.around(x, y, 8, 8), passed, passed ? colors.overlapping() : colors.error());
        }
    }
}
