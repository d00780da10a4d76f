package hitboxlab.shell.view;

import hitboxlab.geometry.Axis;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.shell.view.KeyRows.Row;
import java.util.List;

/** The keyboard help in two columns of equal length. */
record KeysPainter(List<Row> rows) implements HelpPage {
    private static final double LINE = 19;
    private static final double GAP = 14;
    private static final double BETWEEN = 26;

    /** A heading is never left alone at the foot of a column. */
    private List<List<Row>> columns() {
        int half = (rows.size() + 1) / 2;
        int cut = rows.get(half - 1).isHeading() ? half - 1 : half;
        return List.of(rows.subList(0, cut), rows.subList(cut, rows.size()));
    }

    private static double widthOf(Pen pen, List<Row> column) {
        return column.stream()
                .mapToDouble(row -> pen.width(row.words(), style(row)) + GAP + pen.width(row.keys(), TextStyle.STRONG))
                .max()
                .orElse(0);
    }

    private static TextStyle style(Row row) {
        return row.isHeading() ? TextStyle.TITLE : TextStyle.BODY;
    }

    @Override
    public List<String> lines() {
        return rows.stream().map(Row::spoken).toList();
    }

    @Override
    public Box size(Pen pen) {
        return new Box(
                0,
                0,
                columns().stream().mapToDouble(column -> widthOf(pen, column)).sum() + BETWEEN + 16,
                LINE * columns().stream().mapToInt(List::size).max().orElse(0) + 12);
    }

    @Override
    public void paint(Pen pen) {
        double x = 8;
        for (List<Row> column : columns()) {
            double width = widthOf(pen, column);
            double y = 6 + LINE / 2;
            for (Row row : column) {
                double end = pen.text(
                        row.words(),
                        x,
                        y,
                        style(row),
                        row.isHeading() ? pen.colors().r1() : pen.colors().ink());
                if (!row.keys().isEmpty()) {
                    double start = pen.textEndingAt(
                            row.keys(),
                            x + width,
                            y,
                            TextStyle.STRONG,
                            pen.colors().muted());
                    pen.line(Axis.X, end + 4, start - 4, y + 4, 1, pen.colors().grid());
                }
                y += LINE;
            }
            x += width + BETWEEN;
        }
    }
}
