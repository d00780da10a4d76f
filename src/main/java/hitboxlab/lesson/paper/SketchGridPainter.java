package hitboxlab.lesson.paper;

import hitboxlab.geometry.Axis;
import hitboxlab.paint.Box;
import hitboxlab.paint.Painting;
import hitboxlab.paint.Pen;

/** Squared paper, with room for any practice question at one unit a square. */
final class SketchGridPainter implements Painting {
    private static final double SQUARE = 10;

    @Override
    public void paint(Pen pen, Box area) {
        for (Axis axis : Axis.values()) {
            Axis across = axis.other();
            double end = area.low(across) + Math.floor(area.size(across) / SQUARE) * SQUARE;
            for (int line = 0; line * SQUARE <= area.size(axis); line++) {
                pen.line(
                        across,
                        area.low(across),
                        end,
                        area.low(axis) + line * SQUARE,
                        1,
                        line % 5 == 0 ? pen.colors().border() : pen.colors().grid());
            }
        }
    }
}
