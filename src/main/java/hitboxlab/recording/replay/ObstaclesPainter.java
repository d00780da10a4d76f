package hitboxlab.recording.replay;

import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.recording.course.Obstacle;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The obstacles in two columns, each with how the mover did on it. */
public final class ObstaclesPainter {
    private static final double HEADING = 24;
    private static final int COLUMNS = 2;
    private static final int ROWS = (Obstacle.values().length + 1) / COLUMNS;

    private ObstaclesPainter() {}

    private static Box cell(Box area, Obstacle obstacle) {
        Box grid = area.inset(2, HEADING, 2, 2);
        int place = List.of(Obstacle.values()).indexOf(obstacle);
        int column = place / ROWS;
        return new Box(
                grid.x() + column * grid.width() / COLUMNS,
                grid.y() + place % ROWS * grid.height() / ROWS,
                grid.width() / COLUMNS,
                grid.height() / ROWS);
    }

    public static Optional<Obstacle> at(Box area, double x, double y) {
        return Stream.of(Obstacle.values())
                .filter(obstacle -> cell(area, obstacle).contains(x, y))
                .findFirst();
    }

    /** An obstacle that was not run has no mark. */
    public static void paint(Pen pen, Box area, Map<Obstacle, Checklist.Mark> marks, Optional<Obstacle> shown) {
        Palette colors = pen.colors();
        double end = pen.text(
                pen.say("checklist.title"), area.x() + 8, area.y() + HEADING / 2, TextStyle.STRONG, colors.ink());
        String hint = pen.say("checklist.click");
        if (!marks.isEmpty() && end + pen.width(hint, TextStyle.SMALL) + 16 < area.right()) {
            pen.textEndingAt(hint, area.right() - 6, area.y() + HEADING / 2, TextStyle.SMALL, colors.muted());
        }
        for (Obstacle obstacle : Obstacle.values()) {
            Box cell = cell(area, obstacle);
            Checklist.Mark mark = marks.get(obstacle);
            if (shown.equals(Optional.of(obstacle))) {
                pen.fill(cell, colors.lit());
            }
            if (mark != null) {
                ChecklistPainter.mark(pen, cell.x() + 12, cell.centerY(), mark);
            }
            pen.text(
                    pen.say(obstacle.title()),
                    cell.x() + 25,
                    cell.centerY(),
                    TextStyle.BODY,
                    mark == null ? colors.muted() : colors.ink());
        }
    }
}
