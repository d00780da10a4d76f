package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.TextStyle;
import java.awt.Color;

/**
 * The strip beside the rectangles in which one axis is measured. It begins at "start", a pixel across that axis, and
 * grows away from the rectangles: down or right if the direction is 1, and up or left if it is -1.
 */
record Lane(Axis axis, double start, int direction, boolean coversRectangles) {
    private static final double MARGIN = 12;

    /**
     * Below or right of both rectangles if there is room, or else on their other side, or else between them. It tries
     * for room for the labels too before it settles for room for the bars alone.
     */
    static Lane beside(StageDrawing drawing, Axis axis, double bars, double withLabels) {
        Axis across = axis.other();
        IntervalPair both = drawing.scene().along(across);
        Box area = drawing.area();
        double after = drawing.pixel(across, both.union().high()) + MARGIN;
        double before = drawing.pixel(across, both.union().low()) - MARGIN;
        double gapStart = drawing.pixel(across, both.middle().low()) + MARGIN;
        double gapEnd = drawing.pixel(across, both.middle().high()) - MARGIN;
        for (double thickness : new double[] {withLabels, bars}) {
            if (after + thickness <= area.high(across)) {
                return new Lane(axis, Math.max(area.low(across), after), 1, false);
            } else if (before - thickness >= area.low(across)) {
                return new Lane(axis, Math.min(area.high(across), before), -1, false);
            } else if (both.contact() == Contact.APART && gapStart + thickness <= gapEnd) {
                return new Lane(axis, gapStart, 1, false);
            }
        }
        return new Lane(axis, area.high(across) - withLabels, 1, true);
    }

    /** The pixel at a depth into the lane. */
    double at(double depth) {
        return start + direction * depth;
    }

    /** A label's place just past a depth, level with a pixel along the axis. */
    LabelPlacer.Spot spotPast(double depth, double along) {
        if (axis == Axis.X) {
            return LabelPlacer.Spot.centeredOn(along, at(depth + LabelPlacer.HEIGHT / 2));
        }
        return direction > 0
                ? LabelPlacer.Spot.startingAt(at(depth), along)
                : LabelPlacer.Spot.endingAt(at(depth), along);
    }

    /** A label keeps off the rectangles, unless the lane itself has to lie over them. */
    void label(LabelPlacer labels, String text, TextStyle style, Color color, Color plate, LabelPlacer.Spot... spots) {
        if (coversRectangles) {
            labels.add(text, style, color, plate, spots);
        } else {
            labels.addBeside(text, style, color, plate, spots);
        }
    }
}
