package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;

/**
 * The parts of the board. The x plot lies under the stage and the y plot to its right, so each shares the stage's pixels
 * along its axis. A plot with nothing to show has no depth.
 *
 * @param room where the rectangles should lie. It spares the plots' places even while they are empty, so that the view
 *     holds still when a lesson brings in a mark
 */
public record BoardLayout(Box whole, Box stage, Box room) {
    /** How deep the x plot is when it holds its bars and its arrow but no moves. */
    public static final double STRIP = PlotRows.NOW + 4;

    public static BoardLayout of(Box area, Marks marks) {
        double right = depth(area, marks, Axis.Y);
        double below = depth(area, marks, Axis.X);
        Box stage = area.inset(0, 0, marks.measures(Axis.Y) ? right : 0, marks.measures(Axis.X) ? below : 0);
        return new BoardLayout(area, stage, roomIn(area.inset(0, 0, right, below), marks));
    }

    /** The margins are for the rulers, the numbers above and below a rectangle, and the names past an edge bar's ends. */
    public static Box roomIn(Box stage, Marks marks) {
        boolean ruled = marks.has(Mark.RULERS);
        double numbers = marks.has(Mark.NUMBERS) ? LabelPlacer.HEIGHT : 0;
        double side = marks.has(Mark.EDGES) && !marks.has(Mark.PLOT)
                ? Math.max(16, Math.min(84, stage.width() / 2 - 150))
                : 16;
        return stage.inset(Math.max(side, ruled ? 40 : 0), (ruled ? 34 : 16) + numbers, side, 16 + numbers / 2);
    }

    /** How far an axis's plot reaches away from the stage, in whole pixels. */
    private static double depth(Box area, Marks marks, Axis axis) {
        if (!marks.axes().contains(axis)) {
            return 0;
        } else if (!marks.has(Mark.PLOT)) {
            return axis.pick(STRIP, marks.has(Mark.BAND) ? 152.0 : 124.0);
        }
        double share = marks.axes().size() == 1 ? 0.48 : axis.pick(0.34, 0.31);
        return Math.floor(Math.max(axis.pick(112, 180), share * area.size(axis.other())));
    }

    public Box plot(Axis axis) {
        Axis across = axis.other();
        return Box.spanning(axis, stage.low(axis), stage.high(axis), stage.high(across), whole.high(across));
    }

    /** The verdict's place, between the two plots. */
    public Box corner() {
        return Box.spanning(Axis.X, stage.right(), whole.right(), stage.bottom(), whole.bottom());
    }
}
