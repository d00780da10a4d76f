package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Mark;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.Names;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.awt.Color;

/** The center test's marks on one axis: each half size as a bar from its center, beside the centers' distance. */
final class HalvesPainter {
    private static final double BAR = 17;
    private static final double BRACKET = 2 * BAR + 9;

    private HalvesPainter() {}

    static void paint(StageDrawing drawing, Axis axis) {
        Lane lane = Lane.beside(drawing, axis, BRACKET + 7, BRACKET + axis.pick(24, 74));
        if (lane.coversRectangles()) {
            // Zoomed in this far, the bars can only lie over the rectangles, on a veil that keeps the two apart.
            Box under = drawing.strip(
                    axis,
                    drawing.scene().along(axis).union(),
                    lane.at(-5),
                    drawing.area().high(axis.other()));
            drawing.pen()
                    .fill(under.grown(2), Palette.translucent(drawing.colors().card(), 0.7));
        }
        for (Which which : Which.values()) {
            guide(drawing, axis, which, lane.at(BRACKET));
        }
        if (drawing.marks().has(Mark.HALVES, axis) || drawing.marks().has(Mark.BARS, axis)) {
            bars(drawing, axis, lane);
        }
        if (drawing.marks().has(Mark.DISTANCE, axis)) {
            distance(drawing, axis, lane);
        }
        if (drawing.marks().has(Mark.HALVES, axis)) {
            sum(drawing, axis, lane);
        }
    }

    private static void guide(StageDrawing drawing, Axis axis, Which which, double end) {
        Highlight highlight = drawing.marks().highlight();
        double at = drawing.center(axis, which);
        double start = drawing.center(axis.other(), which);
        if (highlight.usesCenter(axis, which)) {
            drawing.pen().line(axis.other(), start, end, at, 5, drawing.colors().glow());
        }
        drawing.pen().dashes(axis.other(), start, end, at, drawing.colors().of(which));
        drawing.labels().keepClear(Box.spanning(axis.other(), start, end, at - 1, at + 1));
    }

    /** End to end in one row, and in two rows when one would cover the other. */
    private static Box bar(StageDrawing drawing, Axis axis, Which which, Lane lane) {
        IntervalPair intervals = drawing.scene().along(axis);
        double ownRow = which == Which.R1 ? 0 : 1;
        double row = intervals.contact() == Contact.OVERLAPPING ? ownRow : 0.5;
        return drawing.strip(axis, intervals.facingHalf(which), lane.at(row * BAR), lane.at((row + 1) * BAR - 1))
                .atLeast(2);
    }

    private static void bars(StageDrawing drawing, Axis axis, Lane lane) {
        for (Which which : Which.values()) {
            if (drawing.marks().highlight().usesHalf(axis, which)) {
                drawing.glow(bar(drawing, axis, which, lane));
            }
        }
        for (Which which : Which.values()) {
            Box bar = bar(drawing, axis, which, lane);
            drawing.pen().fill(bar, drawing.colors().of(which));
            drawing.labels().avoid(bar);
            String half = Decimals.brief(drawing.scene().get(which).span(axis).half());
            if (drawing.pen().width(half, TextStyle.SMALL_STRONG) <= bar.width() && bar.height() >= 12) {
                drawing.pen()
                        .textIn(
                                half,
                                bar,
                                TextStyle.SMALL_STRONG,
                                drawing.colors().card());
            }
        }
    }

    private static void distance(StageDrawing drawing, Axis axis, Lane lane) {
        Highlight highlight = drawing.marks().highlight();
        Color ink = drawing.colors().ink();
        Names names = drawing.names();
        double from = drawing.center(axis, names.offsetEnd(axis).other());
        double to = drawing.center(axis, names.offsetEnd(axis));
        double at = lane.at(BRACKET);
        if (highlight.usesOffset(axis)) {
            drawing.glow(Box.spanning(axis, from, to, at - 1, at + 1));
        }
        boolean signed = drawing.marks().has(Mark.SIGN);
        if (signed) {
            drawing.pen().line(axis.other(), at - 5, at + 5, from, 2, ink);
            drawing.pen().arrow(axis, from, to, at, ink);
        } else {
            drawing.pen().bracket(axis, from, to, at, ink);
        }
        Box line = Box.spanning(axis, from, to, at - 6, at + 6);
        drawing.labels().avoid(line);
        IntervalPair intervals = drawing.scene().along(axis);
        Message text = signed || highlight.is(Highlight.Topic.OFFSET, axis)
                ? Message.of("stage.named", names.offset(axis), names.offsetOf(intervals, axis))
                : Message.of("stage.named", names.distance(axis), intervals.distance());
        lane.label(
                drawing.labels(),
                drawing.pen().say(text),
                TextStyle.STRONG,
                ink,
                drawing.plate(highlight.usesOffset(axis)),
                lane.spotPast(BRACKET + 7, line.center(axis)),
                axis.pick(LabelPlacer.Spot.startingAt(line.right() + 4, at), lane.spotPast(0, line.y() - 12)));
    }

    private static void sum(StageDrawing drawing, Axis axis, Lane lane) {
        IntervalPair intervals = drawing.scene().along(axis);
        Interval halves = intervals.facingHalf(Which.R1).union(intervals.facingHalf(Which.R2));
        Box both = drawing.strip(axis, halves, lane.at(0), lane.at(2 * BAR));
        lane.label(
                drawing.labels(),
                drawing.pen()
                        .say("stage.sum", intervals.r1().half(), intervals.r2().half(), intervals.combinedHalves()),
                TextStyle.BODY,
                drawing.colors().muted(),
                drawing.plate(drawing.marks().highlight().usesCombined(axis)),
                axis.pick(
                        LabelPlacer.Spot.startingAt(both.right() + 8, both.centerY()),
                        lane.spotPast(-3, both.bottom() + 16)),
                axis.pick(LabelPlacer.Spot.endingAt(both.x() - 8, both.centerY()), lane.spotPast(-3, both.y() - 16)));
    }
}
