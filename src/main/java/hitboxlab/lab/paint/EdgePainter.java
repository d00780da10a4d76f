package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Which;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.TextStyle;
import java.math.BigDecimal;

/** The edge test's marks on one axis: each rectangle's extent as a bar, with its two edges named. */
final class EdgePainter {
    private EdgePainter() {}

    static void paint(StageDrawing drawing, Axis axis) {
        double pitch = axis.pick(22, 78);
        double first = drawing.lane(axis, 2 * pitch) + pitch / 2;
        for (Which which : Which.values()) {
            double at = which == Which.R1 ? first : first + pitch;
            Box bar = drawing.strip(axis, drawing.scene().get(which).span(axis), at - 4, at + 4)
                    .atLeast(2);
            edge(drawing, axis, which, false, at);
            edge(drawing, axis, which, true, at);
            drawing.pen().fill(bar, drawing.colors().of(which));
        }
    }

    /** Edges are taken as the code takes them, so a negative size shows "right" on the left. */
    private static void edge(StageDrawing drawing, Axis axis, Which which, boolean far, double lane) {
        Rect rect = drawing.scene().get(which);
        BigDecimal value = far ? rect.far(axis) : rect.position(axis);
        Axis across = axis.other();
        double at = drawing.pixel(axis, value);
        Box box = drawing.box(which);
        boolean lit = drawing.marks().highlight().usesEdge(axis, which, far);
        if (lit) {
            drawing.pen()
                    .line(
                            across,
                            box.low(across),
                            lane + 4,
                            at,
                            8,
                            drawing.colors().glow());
        }
        drawing.pen()
                .dashes(across, box.high(across), lane, at, drawing.colors().of(which));
        boolean highEnd = far != rect.isFlipped(axis);
        LabelPlacer.Spot besideBar =
                highEnd ? LabelPlacer.Spot.startingAt(at + 5, lane) : LabelPlacer.Spot.endingAt(at - 5, lane);
        drawing.labels()
                .add(
                        drawing.pen().say(axis.message(far ? "stage.far." : "stage.near.", which.number(), value)),
                        TextStyle.SMALL_STRONG,
                        drawing.colors().of(which),
                        drawing.plate(lit),
                        axis.pick(besideBar, LabelPlacer.Spot.centeredOn(lane, at + (highEnd ? 13 : -13))));
    }
}
