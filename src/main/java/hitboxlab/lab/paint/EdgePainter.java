package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Highlight;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;

/** The edge test's marks on one axis: each rectangle's extent as a bar with its edges named, and as a ribbon over the moves. */
final class EdgePainter {
    private static final double BAR = 9;
    private static final boolean[] NEAR_AND_FAR = {false, true};

    private EdgePainter() {}

    private static double arrived(Drawing drawing, Axis axis, Which which, boolean far) {
        return drawing.marks().arrived(far ? Highlight.Topic.FAR : Highlight.Topic.NEAR, axis, which);
    }

    /** Edges are taken as the code takes them, so a negative size shows "right" on the left. */
    private static double edge(Drawing drawing, Rect rect, Axis axis, boolean far) {
        return drawing.pixel(axis, far ? rect.far(axis) : rect.position(axis));
    }

    /** The lines that lead from the rectangles' edges to the axis's plot. */
    static void guides(Drawing drawing, Axis axis) {
        Axis across = axis.other();
        for (Which which : Which.values()) {
            for (boolean far : NEAR_AND_FAR) {
                double start = drawing.box(which).low(across);
                double end = Drawing.between(start, drawing.area().high(across), arrived(drawing, axis, which, far));
                if (end > start) {
                    guide(drawing, axis, which, far, start, end);
                }
                if (namesOnTheStage(drawing, axis) && arrived(drawing, axis, which, far) == 1) {
                    name(drawing, axis, which, far);
                }
            }
        }
    }

    /** Beside the y bars the names would cover the newest moves, so they stand just before the plot. */
    private static boolean namesOnTheStage(Drawing drawing, Axis axis) {
        return axis == Axis.Y && drawing.marks().has(Mark.PLOT);
    }

    private static void guide(Drawing drawing, Axis axis, Which which, boolean far, double from, double to) {
        double at = edge(drawing, drawing.scene().get(which), axis, far);
        if (drawing.highlight().usesEdge(axis, which, far)) {
            drawing.pen().line(axis.other(), from, to, at, 7, drawing.colors().glow());
        }
        drawing.pen().dashes(axis.other(), from, to, at, drawing.colors().of(which));
    }

    static void plot(Drawing drawing, Axis axis, PlotRows rows) {
        if (drawing.marks().has(Mark.PLOT) && rows.newest() > rows.oldest()) {
            history(drawing, axis, rows);
        }
        for (Which which : Which.values()) {
            Rect rect = drawing.scene().get(which);
            double row = row(drawing, axis, which);
            double near = edge(drawing, rect, axis, false);
            double far = Drawing.between(near, edge(drawing, rect, axis, true), arrived(drawing, axis, which, true));
            if (arrived(drawing, axis, which, false) == 1) {
                Box bar = Box.spanning(axis, near, far, row - BAR / 2, row + BAR / 2)
                        .atLeast(3);
                drawing.pen().fill(bar, drawing.colors().of(which));
                drawing.labels().avoid(bar);
            }
        }
        for (Which which : Which.values()) {
            for (boolean far : NEAR_AND_FAR) {
                if (arrived(drawing, axis, which, far) == 1) {
                    double end = row(drawing, axis, which) - BAR / 2;
                    guide(drawing, axis, which, far, drawing.area().low(axis.other()), end);
                    if (!namesOnTheStage(drawing, axis)) {
                        name(drawing, axis, which, far);
                    }
                }
            }
        }
    }

    /** The x bars have their labels at their ends, so they lie a line of text apart. */
    private static double row(Drawing drawing, Axis axis, Which which) {
        return drawing.area().low(axis.other()) + (which == Which.R1 ? 14 : axis.pick(36, 27));
    }

    /** A y label lies just inside its edge, so that two edges that meet have their labels on either side. */
    private static void name(Drawing drawing, Axis axis, Which which, boolean far) {
        Rect rect = drawing.scene().get(which);
        double at = edge(drawing, rect, axis, far);
        double row = row(drawing, axis, which);
        boolean highEnd = far != rect.isFlipped(axis);
        double length = Math.abs(edge(drawing, rect, axis, !far) - at);
        double inside = Math.min(LabelPlacer.HEIGHT, length - LabelPlacer.HEIGHT - 1) / (highEnd ? -2 : 2);
        boolean onTheStage = namesOnTheStage(drawing, axis);
        double x = onTheStage ? drawing.area().right() - 2 : row(drawing, Axis.Y, Which.R2) + BAR;
        double anchor = onTheStage ? 1 : 0;
        LabelPlacer.Spot pastTheEnd =
                highEnd ? LabelPlacer.Spot.startingAt(at + 4, row) : LabelPlacer.Spot.endingAt(at - 4, row);
        drawing.labels()
                .add(
                        drawing.pen().say(SceneWords.edge(rect, axis, which, far, drawing.names())),
                        TextStyle.SMALL_STRONG,
                        drawing.colors().of(which),
                        drawing.plate(drawing.highlight().usesEdge(axis, which, far)),
                        axis.pick(pastTheEnd, new LabelPlacer.Spot(x, at + inside, anchor)),
                        axis.pick(pastTheEnd, new LabelPlacer.Spot(x, at - inside, anchor)));
    }

    /** Each rectangle leaves a ribbon between its two edges. What they share is green where both axes overlap at once. */
    private static void history(Drawing drawing, Axis axis, PlotRows rows) {
        Pen pen = drawing.pen();
        Palette colors = drawing.colors();
        MoveHistory moves = drawing.picture().moves();
        for (Which which : List.of(Which.R2, Which.R1)) {
            if (arrived(drawing, axis, which, true) == 1) {
                Color color = colors.of(which);
                Function<Scene, Interval> span = scene -> scene.get(which).span(axis);
                pen.solid(
                        ribbon(drawing, axis, rows, span, rows.oldest(), rows.newest()),
                        Palette.translucent(color, 0.12));
                for (boolean high : NEAR_AND_FAR) {
                    IntToDoubleFunction edge = side(drawing, axis, span, high);
                    pen.stroke(
                            rows.path(axis, edge, moves.current(), rows.newest()),
                            1.5,
                            Palette.translucent(color, 0.3));
                    pen.stroke(rows.path(axis, edge, rows.oldest(), moves.current()), 1.5, color);
                }
            }
        }
        if (drawing.marks().verdictArrived() == 1) {
            for (MoveHistory.Stretch hit : moves.overlapsFrom(rows.oldest())) {
                Path2D shared =
                        ribbon(drawing, axis, rows, scene -> scene.along(axis).middle(), hit.first(), hit.last());
                pen.solid(shared, Palette.translucent(colors.overlapping(), 0.55));
            }
        }
        Box area = drawing.area();
        drawing.picture()
                .pointedAt()
                .ifPresent(move -> pen.line(axis, area.low(axis), area.high(axis), rows.at(move), 1, colors.muted()));
    }

    private static Path2D ribbon(
            Drawing drawing, Axis axis, PlotRows rows, Function<Scene, Interval> span, int first, int last) {
        Path2D outline = rows.path(axis, side(drawing, axis, span, false), first, last);
        outline.append(rows.path(axis, side(drawing, axis, span, true), last, first), true);
        return outline;
    }

    /** One end of a span at each move, in pixels. In the middle of a slide the scene is ahead of the last recorded move. */
    private static IntToDoubleFunction side(Drawing drawing, Axis axis, Function<Scene, Interval> span, boolean high) {
        MoveHistory moves = drawing.picture().moves();
        return move -> {
            Interval then = span.apply(
                    move == moves.current()
                            ? drawing.scene()
                            : moves.all().get(move).scene());
            return drawing.pixel(axis, high ? then.high() : then.low());
        };
    }
}
