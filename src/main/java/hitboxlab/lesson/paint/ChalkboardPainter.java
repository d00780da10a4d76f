package hitboxlab.lesson.paint;

import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Text to be copied down. A line is a row, and a bar parts its cells. A row of one cell is set in the middle. */
final class ChalkboardPainter {
    private static final double WIDEST = 760;
    private static final double PADDING = 16;
    private static final double HIGHEST_ROW = 46;

    private ChalkboardPainter() {}

    static void paint(Pen pen, Box area, Message board) {
        List<List<String>> rows = pen.say(board)
                .lines()
                .map(line ->
                        Stream.of(line.split(" \\| ", -1)).map(String::strip).toList())
                .toList();
        double height = Math.min(HIGHEST_ROW, (area.height() - 8) / Math.max(1, rows.size()));
        Box all = Box.around(area.centerX(), area.centerY(), Math.min(WIDEST, area.width() - 12), height * rows.size());
        TextStyle style =
                DoubleStream.of(columnWidths(pen, rows, TextStyle.LEAD)).sum() <= all.width()
                        ? TextStyle.LEAD
                        : TextStyle.BODY;
        double[] widths = columnWidths(pen, rows, style);
        double stretch = all.width() / DoubleStream.of(widths).sum();
        for (int i = 0; i < rows.size(); i++) {
            List<String> cells = rows.get(i);
            Box row = new Box(all.x(), all.y() + i * height, all.width(), height);
            if (cells.size() == 1) {
                cell(pen, row, cells.get(0), TextStyle.TITLE, pen.colors().lit());
                continue;
            }
            double x = row.x();
            for (int column = 0; column < cells.size(); column++) {
                cell(
                        pen,
                        new Box(x, row.y(), widths[column] * stretch, height),
                        cells.get(column),
                        style,
                        pen.colors().page());
                x += widths[column] * stretch;
            }
        }
    }

    private static void cell(Pen pen, Box cell, String text, TextStyle style, Color plate) {
        pen.fill(cell.grown(-1), plate);
        pen.textIn(
                pen.fitted(text, style, cell.width() - 4),
                cell,
                style,
                pen.colors().ink());
    }

    private static double[] columnWidths(Pen pen, List<List<String>> rows, TextStyle style) {
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        double[] widths = new double[columns];
        Arrays.fill(widths, PADDING);
        for (List<String> row : rows) {
            for (int column = 0; row.size() > 1 && column < row.size(); column++) {
                widths[column] = Math.max(widths[column], PADDING + pen.width(row.get(column), style));
            }
        }
        return widths;
    }
}
