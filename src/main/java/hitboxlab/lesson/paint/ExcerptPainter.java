package hitboxlab.lesson.paint;

import hitboxlab.lab.paint.ListingPainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.ListingLine;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Lines of a test. Where they do not all fit, those round the current one are shown. */
public final class ExcerptPainter {

    private static final double ROW = 17;

    private static final double WIDEST = 600;

    private ExcerptPainter() {}

    private static int rows(PageSnapshot.Code code) {
        return code.lines().size() + (code.heading().isPresent() ? 1 : 0);
    }

    public static double height(PageSnapshot.Code code) {
        return rows(code) * ROW;
    }

    public static void paint(Pen pen, Box area, PageSnapshot.Code code) {
        Box rest = new Box(area.x(), area.y(), Math.min(WIDEST, area.width()), area.height());
        if (code.heading().isPresent()) {
            pen.text(
                    pen.say(code.heading().get()),
                    area.x() + 4,
                    area.y() + ROW / 2,
                    TextStyle.CODE,
                    pen.colors().muted());
            rest = rest.inset(0, ROW, 0, 0);
        }
        List<ListingLine> lines = code.lines();
        int current = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).isCurrent())
                .findFirst()
                .orElse(0);
        ListingPainter.paint(
                pen, ListingPainter.Rows.around(rest, lines.size(), current + 1), lines, code.firstLine(), Map.of());
    }

    public static List<Message> description(PageSnapshot.Code code) {
        return code.lines().stream()
                .map(line -> Message.of("verbatim", line.code().strip()))
                .toList();
    }
}
