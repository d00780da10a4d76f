package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.model.RecordedMove;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Highlight;
import hitboxlab.text.Decimals;
import java.awt.Color;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** vx or vy over the moves, against the band in which that axis overlaps. Zero is where r2's center is now. */
final class CurvePainter {
    private CurvePainter() {}

    static Color bandColor(Palette colors, double strength) {
        return Palette.mix(colors.card(), colors.overlapping(), strength);
    }

    /** One block for each run of moves with the same sizes, so a resize shows as the band changing width. */
    static void band(Drawing drawing, Axis axis, PlotRows rows) {
        double opened = drawing.marks().arrived(Highlight.Topic.COMBINED, axis);
        if (opened == 0) {
            return;
        }
        Box area = drawing.area();
        Axis across = axis.other();
        boolean plots = drawing.marks().has(Mark.PLOT);
        double from = plots ? rows.start() - 8 : area.high(across);
        // The labels lie across this first block, so it has its edges drawn only while they are lit.
        double low = drawing.bandEdge(axis, -1);
        double high = drawing.bandEdge(axis, 1);
        drawing.pen().fill(Box.spanning(axis, low, high, area.low(across), from), bandColor(drawing.colors(), 0.14));
        if (drawing.highlight().usesCombined(axis)) {
            bandEdges(drawing, axis, low, high, area.low(across), from);
        }
        List<RecordedMove> all = drawing.picture().moves().all();
        for (int move = rows.newest(); plots && move >= rows.oldest(); move--) {
            double halves = all.get(move).combinedHalves(axis);
            if (move == rows.oldest() || all.get(move - 1).combinedHalves(axis) != halves) {
                double to = move == rows.oldest() ? area.high(across) : rows.at(move) + rows.spacing() / 2;
                block(drawing, axis, at(drawing, axis, -halves * opened), at(drawing, axis, halves * opened), from, to);
                from = to;
            }
        }
    }

    private static void block(Drawing drawing, Axis axis, double low, double high, double from, double to) {
        drawing.pen().fill(Box.spanning(axis, low, high, from, to), bandColor(drawing.colors(), 0.14));
        bandEdges(drawing, axis, low, high, from, to);
    }

    static void bandEdges(Drawing drawing, Axis axis, double low, double high, double from, double to) {
        for (double edge : new double[] {low, high}) {
            if (drawing.highlight().usesCombined(axis)) {
                drawing.pen()
                        .line(axis.other(), from, to, edge, 5, drawing.colors().glow());
            }
            drawing.pen().dashes(axis.other(), from, to, edge, drawing.colors().overlapping());
        }
    }

    /** The pixel of an offset from r2's center. */
    private static double at(Drawing drawing, Axis axis, double offset) {
        double zero = drawing.view().pixel(axis, drawing.scene().r2().span(axis).center());
        return drawing.held(axis, zero + offset * drawing.view().scale());
    }

    static void curve(Drawing drawing, Axis axis, PlotRows rows) {
        if (drawing.marks().arrived(Highlight.Topic.OFFSET, axis) < 1) {
            return;
        }
        Pen pen = drawing.pen();
        Palette colors = drawing.colors();
        MoveHistory moves = drawing.picture().moves();
        double zero = drawing.view().pixel(axis, drawing.scene().r2().span(axis).center());
        double now = drawing.center(axis, Which.R1);
        // In the middle of a slide the scene is ahead of the last move that was recorded.
        IntToDoubleFunction place = move -> move == moves.current()
                ? now
                : drawing.held(
                        axis,
                        zero
                                + moves.all().get(move).offset(axis)
                                        * drawing.view().scale());
        if (moves.current() < rows.newest()) {
            Color faded = Palette.mix(colors.card(), colors.ink(), 0.3);
            pen.stroke(rows.path(axis, place, moves.current(), rows.newest()), 2, faded);
        }
        // Smoothing is most of a frame's cost, so the thin line leaves out what the heavy one covers.
        List<MoveHistory.Stretch> hits =
                drawing.marks().verdictArrived() == 1 ? moves.overlapsFrom(rows.oldest()) : List.of();
        int from = rows.oldest();
        for (MoveHistory.Stretch hit : hits) {
            pen.stroke(rows.path(axis, place, from, hit.first()), 2, colors.ink());
            from = hit.last();
        }
        pen.stroke(rows.path(axis, place, from, moves.current()), 2, colors.ink());
        hits.forEach(hit -> pen.stroke(rows.path(axis, place, hit.first(), hit.last()), 5, colors.overlapping()));
        dot(drawing, axis, now, rows.at(moves.current()), colors.r1());
        drawing.picture()
                .pointedAt()
                .ifPresent(move -> pointedAt(drawing, axis, move, place.applyAsDouble(move), rows.at(move)));
        ticks(drawing, axis, moves.all().get(rows.oldest()).scene().along(axis).combinedHalves());
    }

    private static void dot(Drawing drawing, Axis axis, double place, double row, Color color) {
        double x = axis.pick(place, row);
        double y = axis.pick(row, place);
        drawing.pen().rimmedDot(x, y, 5, color);
        drawing.labels().avoid(Box.around(x, y, 12, 12));
    }

    private static void pointedAt(Drawing drawing, Axis axis, int move, double place, double row) {
        Palette colors = drawing.colors();
        Box area = drawing.area();
        drawing.pen().line(axis, area.low(axis), area.high(axis), row, 1, Palette.translucent(colors.muted(), 0.5));
        dot(drawing, axis, place, row, colors.muted());
        IntervalPair then = drawing.picture().moves().all().get(move).scene().along(axis);
        double x = axis.pick(place, row);
        double y = axis.pick(row, place);
        drawing.labels()
                .add(
                        drawing.pen().say("verbatim", drawing.names().offsetOf(then, axis)),
                        TextStyle.SMALL_STRONG,
                        colors.muted(),
                        colors.card(),
                        LabelPlacer.Spot.startingAt(x + 8, y),
                        LabelPlacer.Spot.endingAt(x - 8, y));
    }

    private static Color ground(Drawing drawing, boolean outsideTheBand) {
        return outsideTheBand ? PlotPainter.paper(drawing.colors()) : bandColor(drawing.colors(), 0.14);
    }

    /** The values of zero and of the band's edges, at the far end of the plot. The band there is that of the oldest move. */
    private static void ticks(Drawing drawing, Axis axis, BigDecimal halves) {
        Box area = drawing.area();
        int sign = drawing.names().offsetEnd(axis) == Which.R1 ? 1 : -1;
        boolean hasBand = drawing.marks().arrived(Highlight.Topic.COMBINED, axis) == 1 && halves.signum() != 0;
        for (int side : hasBand ? new int[] {-1, 1, 0} : new int[] {0}) {
            double at = at(drawing, axis, side * halves.doubleValue());
            if (at > area.low(axis) && at < area.high(axis)) {
                drawing.labels()
                        .addAt(
                                side == 0 ? "0" : (side * sign < 0 ? "-" : "+") + Decimals.brief(halves),
                                TextStyle.SMALL,
                                side == 0
                                        ? drawing.colors().muted()
                                        : drawing.colors().overlapping(),
                                Palette.translucent(ground(drawing, side > 0 || !hasBand), 0.85),
                                axis.pick(
                                        LabelPlacer.Spot.startingAt(at + 1, area.bottom() - 13),
                                        LabelPlacer.Spot.endingAt(area.right() - 4, at + 11)));
            }
        }
    }
}
