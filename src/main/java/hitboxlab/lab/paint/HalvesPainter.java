package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Highlight;
import hitboxlab.lab.model.Mark;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;

/** The center test's marks on one axis: each half size as a bar from its center, beside the centers' distance. */
final class HalvesPainter {
    private static final double BAR = 17;
    private static final double BRACKET = 2 * BAR + 9;

    private HalvesPainter() {}

    static void paint(StageDrawing drawing, Axis axis) {
        double lane = drawing.lane(axis, axis.pick(BRACKET + 24, BRACKET + 74));
        Axis across = axis.other();
        if (lane < drawing.pixel(across, drawing.scene().along(across).union().high())) {
            // With no room past the rectangles the bars lie over them, on a veil that keeps the two apart.
            drawing.pen()
                    .fill(
                            drawing.strip(
                                            axis,
                                            drawing.scene().along(axis).union(),
                                            lane - 5,
                                            drawing.area().high(across))
                                    .grown(2),
                            Palette.translucent(drawing.colors().card(), 0.7));
        }
        for (Which which : Which.values()) {
            guide(drawing, axis, which, lane + BRACKET);
        }
        if (drawing.marks().has(Mark.HALVES)) {
            bars(drawing, axis, lane);
        }
        if (drawing.marks().has(Mark.DISTANCE)) {
            distance(drawing, axis, lane + BRACKET);
        }
        if (drawing.marks().has(Mark.HALVES)) {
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
    }

    /** End to end in one row, and in two rows when one would cover the other. */
    private static Box bar(StageDrawing drawing, Axis axis, Which which, double lane) {
        IntervalPair intervals = drawing.scene().along(axis);
        double row = intervals.contact() != Contact.OVERLAPPING ? 0.5 : which == Which.R1 ? 0 : 1;
        return drawing.strip(axis, intervals.facingHalf(which), lane + row * BAR, lane + (row + 1) * BAR - 1)
                .atLeast(2);
    }

    private static void bars(StageDrawing drawing, Axis axis, double lane) {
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

    private static void distance(StageDrawing drawing, Axis axis, double at) {
        Highlight highlight = drawing.marks().highlight();
        double from = drawing.center(axis, Which.R1);
        double to = drawing.center(axis, Which.R2);
        if (highlight.usesOffset(axis)) {
            drawing.glow(Box.spanning(axis, from, to, at - 1, at + 1));
        }
        drawing.pen().bracket(axis, from, to, at, drawing.colors().ink());
        drawing.labels().avoid(Box.spanning(axis, from, to, at - 5, at + 5));
        IntervalPair intervals = drawing.scene().along(axis);
        Message text = highlight.is(Highlight.Topic.OFFSET, axis)
                ? axis.message("offset.", intervals.offset())
                : axis.message("distance.", intervals.distance());
        double middle = (from + to) / 2;
        drawing.labels()
                .add(
                        drawing.pen().say(text),
                        TextStyle.STRONG,
                        drawing.colors().ink(),
                        drawing.plate(highlight.usesOffset(axis)),
                        axis.pick(
                                LabelPlacer.Spot.centeredOn(middle, at + 15),
                                LabelPlacer.Spot.startingAt(at + 8, middle)));
    }

    private static void sum(StageDrawing drawing, Axis axis, double lane) {
        IntervalPair intervals = drawing.scene().along(axis);
        Box both = drawing.strip(
                axis, intervals.facingHalf(Which.R1).union(intervals.facingHalf(Which.R2)), lane, lane + 2 * BAR);
        double y = axis.pick(both.centerY(), both.bottom() + 16);
        drawing.labels()
                .add(
                        drawing.pen()
                                .say(
                                        "stage.sum",
                                        intervals.r1().half(),
                                        intervals.r2().half(),
                                        intervals.combinedHalves()),
                        TextStyle.BODY,
                        drawing.colors().muted(),
                        drawing.plate(drawing.marks().highlight().usesCombined(axis)),
                        LabelPlacer.Spot.startingAt(axis.pick(both.right() + 8, both.x() - 3), y),
                        axis.pick(
                                LabelPlacer.Spot.endingAt(both.x() - 8, y),
                                LabelPlacer.Spot.startingAt(both.x() - 3, both.y() - 16)));
    }
}
