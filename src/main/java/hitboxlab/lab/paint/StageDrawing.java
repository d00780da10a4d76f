package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Marks;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.Names;
import java.awt.Color;
import java.math.BigDecimal;

/** What the stage's painters share while they draw one picture. */
record StageDrawing(Pen pen, Box area, Scene scene, Viewport view, Marks marks, LabelPlacer labels) {
    Names names() {
        return marks.highlight().names();
    }

    Palette colors() {
        return pen.colors();
    }

    /** Held just outside the picture, so that no stroke is ever longer than the screen. */
    double pixel(Axis axis, BigDecimal units) {
        return area.grown(60).clamp(axis, view.pixel(axis, units));
    }

    Box box(Which which) {
        return view.box(scene.get(which)).clippedTo(area.grown(60));
    }

    double center(Axis axis, Which which) {
        return pixel(axis, scene.get(which).span(axis).center());
    }

    Box strip(Axis axis, Interval along, double from, double to) {
        return Box.spanning(axis, pixel(axis, along.low()), pixel(axis, along.high()), from, to);
    }

    Color plate(boolean lit) {
        return lit ? colors().lit() : colors().card();
    }

    void glow(Box box) {
        pen.roundedBox(box.grown(4), 4, colors().glow());
    }
}
