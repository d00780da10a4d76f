package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Marks;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.Names;
import java.awt.Color;
import java.math.BigDecimal;

/** What the painters share while they draw one part of the board: the stage or a plot. */
record Drawing(Pen pen, Box area, BoardPicture picture, LabelPlacer labels) {
    /** Positions are held this far outside the area, so that no stroke is ever longer than the screen. */
    private static final double OFF_THE_EDGE = 60;

    static Drawing of(Pen pen, Box area, BoardPicture picture) {
        return new Drawing(pen, area, picture, new LabelPlacer(pen, area.grown(-2)));
    }

    Scene scene() {
        return picture.scene();
    }

    Viewport view() {
        return picture.view();
    }

    Marks marks() {
        return picture.marks();
    }

    Highlight highlight() {
        return marks().highlight();
    }

    Names names() {
        return highlight().names();
    }

    Palette colors() {
        return pen.colors();
    }

    double pixel(Axis axis, BigDecimal units) {
        return held(axis, view().pixel(axis, units));
    }

    double held(Axis axis, double pixel) {
        return Math.max(area.low(axis) - OFF_THE_EDGE, Math.min(area.high(axis) + OFF_THE_EDGE, pixel));
    }

    Box box(Which which) {
        return box(scene().get(which));
    }

    Box box(Rect rect) {
        return view().box(rect).clippedTo(area.grown(OFF_THE_EDGE));
    }

    double center(Axis axis, Which which) {
        return pixel(axis, scene().get(which).span(axis).center());
    }

    /** The band's edge on one side of r2's center: -1 for left or above. It opens from that center as it arrives. */
    double bandEdge(Axis axis, int side) {
        IntervalPair both = scene().along(axis);
        BigDecimal reach = both.combinedHalves().multiply(BigDecimal.valueOf(side));
        double edge = pixel(axis, both.r2().center().add(reach));
        return between(center(axis, Which.R2), edge, marks().arrived(Highlight.Topic.COMBINED, axis));
    }

    static double between(double from, double to, double share) {
        return from + (to - from) * share;
    }

    Color plate(boolean lit) {
        return lit ? colors().lit() : Palette.translucent(colors().card(), 0.72);
    }

    void glow(Box box) {
        pen.roundedBox(box.grown(4), 4, colors().glow());
    }
}
