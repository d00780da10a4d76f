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
    private static final double BAR = 8;
    /** The x bars have their labels at their ends, so they lie a line of text apart. The y bars have them outside. */
    private static final double X_PITCH = 22;

    private static final double Y_PITCH = 13;
    private static final double WIDEST_LABEL = 90;

    private EdgePainter() {}

    static void paint(StageDrawing drawing, Axis axis) {
        double pitch = axis.pick(X_PITCH, Y_PITCH);
        Lane lane = Lane.beside(drawing, axis, 2 * pitch, 2 * pitch + axis.pick(0.0, WIDEST_LABEL));
        for (Which which : Which.values()) {
            double at = lane.at(pitch * (which.number() - 0.5));
            Box bar = drawing.strip(axis, drawing.scene().get(which).span(axis), at - BAR / 2, at + BAR / 2)
                    .atLeast(2);
            drawing.labels().avoid(bar);
            edge(drawing, lane, which, false, at);
            edge(drawing, lane, which, true, at);
            drawing.pen().fill(bar, drawing.colors().of(which));
        }
    }

    /** Edges are taken as the code takes them, so a negative size shows "right" on the left. */
    private static void edge(StageDrawing drawing, Lane lane, Which which, boolean far, double bar) {
        Axis axis = lane.axis();
        Axis across = axis.other();
        Rect rect = drawing.scene().get(which);
        BigDecimal value = far ? rect.far(axis) : rect.position(axis);
        double at = drawing.pixel(axis, value);
        Box box = drawing.box(which);
        boolean laneIsAfter = bar > box.center(across);
        boolean lit = drawing.marks().highlight().usesEdge(axis, which, far);
        if (lit) {
            drawing.pen()
                    .line(
                            across,
                            laneIsAfter ? box.low(across) : box.high(across),
                            bar,
                            at,
                            8,
                            drawing.colors().glow());
        }
        drawing.pen()
                .dashes(
                        across,
                        laneIsAfter ? box.high(across) : box.low(across),
                        bar,
                        at,
                        drawing.colors().of(which));
        boolean highEnd = far != rect.isFlipped(axis);
        LabelPlacer.Spot besideBar =
                highEnd ? LabelPlacer.Spot.startingAt(at + 5, bar) : LabelPlacer.Spot.endingAt(at - 5, bar);
        // A y label lies just inside its edge, so that two edges that meet have their labels on either side.
        // In a box too low for both, they part at its middle, which keeps them in order.
        double room = Math.min(LabelPlacer.HEIGHT / 2, (box.height() - LabelPlacer.HEIGHT - 1) / 2);
        double inside = highEnd ? -room : room;
        lane.label(
                drawing.labels(),
                drawing.pen().say(SceneWords.edge(rect, axis, which, far, drawing.names())),
                TextStyle.SMALL_STRONG,
                drawing.colors().of(which),
                drawing.plate(lit),
                axis.pick(besideBar, lane.spotPast(2 * Y_PITCH + 1, at + inside)),
                axis.pick(lane.spotPast(2 * X_PITCH, at), lane.spotPast(0, at - inside)));
    }
}
