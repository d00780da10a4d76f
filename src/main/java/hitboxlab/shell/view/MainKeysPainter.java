package hitboxlab.shell.view;

import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.util.List;

/** The few keys that matter most, each on a key cap beside what it does. */
record MainKeysPainter(List<KeyRows.Row> rows) implements HelpPage {
    private static final double LINE = 34;
    private static final double CAP_HEIGHT = 26;
    private static final double MARGIN = 16;

    private static double capWidth(Pen pen, KeyRows.Row row) {
        return Math.max(32, pen.width(row.keys(), TextStyle.STRONG) + 18);
    }

    private double capsEnd(Pen pen) {
        return MARGIN
                + rows.stream().mapToDouble(row -> capWidth(pen, row)).max().orElse(0);
    }

    @Override
    public Box size(Pen pen) {
        double widest = rows.stream()
                .mapToDouble(row -> pen.width(row.words(), TextStyle.LEAD))
                .max()
                .orElse(0);
        return new Box(0, 0, capsEnd(pen) + widest + 3 * MARGIN, LINE * rows.size() + 2 * MARGIN);
    }

    @Override
    public void paint(Pen pen) {
        double right = capsEnd(pen);
        double y = MARGIN + LINE / 2;
        for (KeyRows.Row row : rows) {
            double width = capWidth(pen, row);
            Box cap = new Box(right - width, y - CAP_HEIGHT / 2, width, CAP_HEIGHT);
            pen.roundedBox(cap, 6, pen.colors().border());
            pen.roundedBox(cap.inset(1, 1, 1, 2), 5, pen.colors().page());
            pen.textIn(row.keys(), cap, TextStyle.STRONG, pen.colors().ink());
            pen.text(
                    row.words(), right + MARGIN, y, TextStyle.LEAD, pen.colors().ink());
            y += LINE;
        }
    }

    @Override
    public List<String> lines() {
        return rows.stream().map(KeyRows.Row::spoken).toList();
    }
}
