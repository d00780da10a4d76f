package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.Names;
import hitboxlab.text.Message;
import java.awt.Color;
import java.util.List;

/** One axis as the center test sees it: the comparison in numbers, the same as two named bars, and the plot. */
public final class AxisPainter {
    private static final double TITLE = 20;
    private static final double BAR_ROW = 16;
    private static final double BAR = 9;

    private AxisPainter() {}

    /** A detailed panel has the bars and the plot's footer, and a brief one has neither. */
    public static Plot plot(MoveHistory moves, Plot.Across across, Axis axis, Names names, Box area, boolean detailed) {
        return new Plot(
                moves, across, axis, names, area.inset(8, detailed ? TITLE + 2 * BAR_ROW + 4 : TITLE, 8, 2), detailed);
    }

    /** For a game, in which each move is a frame. */
    public static void paintFrames(Pen pen, Box area, MoveHistory frames, Axis axis, boolean detailed) {
        paint(pen, area, frames.scene(), frames, Plot.Across.FRAMES, axis, Highlight.NONE, detailed);
    }

    public static void paint(
            Pen pen,
            Box area,
            Scene scene,
            MoveHistory moves,
            Plot.Across across,
            Axis axis,
            Highlight highlight,
            boolean detailed) {
        IntervalPair intervals = scene.along(axis);
        Box inner = area.inset(8, 3, 8, 0);
        if (highlight.is(Highlight.Topic.COMPARE, axis)) {
            pen.fill(
                    new Box(area.x() + 2, inner.y(), area.width() - 4, TITLE),
                    pen.colors().lit());
        }
        title(pen, inner, intervals, axis);
        plot(moves, across, axis, highlight.names(), area, detailed).paint(pen, scene, highlight);
        if (detailed) {
            bars(pen, new Box(inner.x(), inner.y() + TITLE + 1, inner.width(), BAR_ROW), intervals, axis, highlight);
        }
    }

    public static Message description(Scene scene, Axis axis) {
        IntervalPair intervals = scene.along(axis);
        return axis.message(
                "plot.description.",
                intervals.offset(),
                intervals.combinedHalves(),
                Message.of(
                        "axis." + Message.slug(intervals.contact()),
                        intervals.gap().abs()));
    }

    /** An overlap is given as a depth: how far r1 must move to get out, which can be more than the length they share. */
    static Message outcome(IntervalPair intervals) {
        return intervals.contact() == Contact.OVERLAPPING
                ? Message.of("axis.depth", intervals.gap().abs())
                : Message.of("axis." + Message.slug(intervals.contact()), intervals.gap());
    }

    private static void title(Pen pen, Box inner, IntervalPair intervals, Axis axis) {
        double y = inner.y() + TITLE / 2;
        Color color = pen.colors().of(intervals.contact());
        String numbers = pen.fitted(pen.say(intervals.comparison()), TextStyle.CODE_LARGE, inner.width() - 50);
        double end = pen.textEndingAt(numbers, inner.right(), y, TextStyle.CODE_LARGE, color);
        double x = pen.text(
                        pen.say(axis.message("axis.title.")),
                        inner.x(),
                        y,
                        TextStyle.STRONG,
                        pen.colors().ink())
                + 10;
        String outcome = pen.say(outcome(intervals));
        if (x + pen.width(outcome, TextStyle.SMALL_STRONG) + 8 <= end) {
            pen.text(outcome, x, y, TextStyle.SMALL_STRONG, color);
        }
    }

    private static void bars(Pen pen, Box row, IntervalPair intervals, Axis axis, Highlight highlight) {
        Palette colors = pen.colors();
        Box next = row.moved(0, BAR_ROW);
        Names names = highlight.names();
        pen.text(pen.say(names.distance(axis)), row.x(), row.centerY(), TextStyle.CODE, colors.ink());
        pen.text(pen.say(names.combined(axis)), next.x(), next.centerY(), TextStyle.CODE, colors.ink());
        // The longest of the names, so that the bars of both axes begin under each other.
        double start = row.x();
        for (Axis each : Axis.values()) {
            for (Message name : List.of(names.distance(each), names.combined(each))) {
                start = Math.max(start, row.x() + pen.width(pen.say(name), TextStyle.CODE) + 9);
            }
        }
        double longest = intervals.distance().max(intervals.combinedHalves()).doubleValue();
        double scale = longest == 0 ? 0 : (row.right() - start) / longest;
        Box distance =
                new Box(start, row.centerY() - BAR / 2, intervals.distance().doubleValue() * scale, BAR);
        Box first =
                new Box(start, next.centerY() - BAR / 2, intervals.r1().half().doubleValue() * scale, BAR);
        Box second = new Box(first.right(), first.y(), intervals.r2().half().doubleValue() * scale, BAR);
        glowIf(highlight.usesOffset(axis), pen, distance);
        glowIf(highlight.usesHalf(axis, Which.R1), pen, first);
        glowIf(highlight.usesHalf(axis, Which.R2), pen, second);
        pen.fill(distance, colors.ink());
        pen.fill(first, colors.r1());
        pen.fill(second, colors.r2());
    }

    private static void glowIf(boolean lit, Pen pen, Box bar) {
        if (lit) {
            pen.fill(bar.grown(3), pen.colors().glow());
        }
    }
}
