package hitboxlab.lesson.paint;

import hitboxlab.lab.model.ListingLine;
import hitboxlab.lab.paint.ListingPainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Lines of a test. Where they do not all fit, those round the current one are shown. */
public final class ExcerptPainter {
    private static final double LOWEST_ROW = 15;
    private static final double ROW = 17;
    private static final double HIGHEST_ROW = 24;
    private static final double WIDEST = 600;

    private ExcerptPainter() {}

    private static int rows(PageSnapshot.Code code) {
        return code.lines().size() + (code.heading().isPresent() ? 1 : 0);
    }

    public static double height(PageSnapshot.Code code) {
        return rows(code) * ROW;
    }

    public static void paint(Pen pen, Box area, PageSnapshot.Code code) {
        double row = Math.max(LOWEST_ROW, Math.min(HIGHEST_ROW, Math.floor(area.height() / rows(code))));
        Box line = new Box(area.x(), area.y(), Math.min(WIDEST, area.width()), row);
        if (code.heading().isPresent()) {
            pen.text(
                    pen.say(code.heading().get()),
                    line.x() + 4,
                    line.centerY(),
                    TextStyle.CODE,
                    pen.colors().muted());
            line = line.moved(0, row);
        }
        List<ListingLine> lines = code.lines();
        int count = Math.min(lines.size(), (int) ((area.bottom() - line.y()) / row));
        int current = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).isCurrent())
                .findFirst()
                .orElse(0);
        int first = Math.max(0, Math.min(lines.size() - count, current - count / 2));
        for (int i = 0; i < count; i++) {
            ListingPainter.gameLine(
                    pen, line.moved(0, i * row), code.firstLine() + first + i, lines.get(first + i), Map.of());
        }
    }

    public static List<Message> description(PageSnapshot.Code code) {
        return code.lines().stream()
                .map(line -> Message.of("verbatim", line.code().strip()))
                .toList();
    }
}
