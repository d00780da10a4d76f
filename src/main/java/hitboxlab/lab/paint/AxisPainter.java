package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Highlight;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.awt.Color;

/** One axis's panel: the comparison in numbers, the same as bars, and the plot. */
public final class AxisPainter {
    private static final double HEADER = 42;

    private AxisPainter() {}

    public static Plot plot(MoveHistory moves, Axis axis, Box area, boolean detailed) {
        return new Plot(moves, axis, area.inset(8, detailed ? HEADER : 20, 8, 2), detailed);
    }

    public static void paint(
            Pen pen, Box area, Scene scene, MoveHistory moves, Axis axis, Highlight highlight, boolean detailed) {
        IntervalPair intervals = scene.along(axis);
        Box inner = area.inset(8, 3, 8, 0);
        if (highlight.is(Highlight.Topic.COMPARE, axis)) {
            pen.fill(
                    new Box(area.x() + 2, inner.y(), area.width() - 4, 20),
                    pen.colors().lit());
        }
        comparison(pen, inner, intervals, axis, detailed);
        plot(moves, axis, area, detailed).paint(pen, scene, highlight);
        if (!detailed) {
            return;
        }
        Color color = pen.colors().of(intervals.contact());
        String words = pen.fitted(pen.say(outcome(intervals)), TextStyle.SMALL_STRONG, inner.width() / 2);
        if (highlight.comparesEdges(axis)) {
            double width = pen.width(words, TextStyle.SMALL_STRONG);
            pen.fill(
                    new Box(inner.right() - width, inner.y() + 25, width, 12).grown(4),
                    pen.colors().lit());
        }
        double end = pen.textEndingAt(words, inner.right(), inner.y() + 31, TextStyle.SMALL_STRONG, color);
        bars(
                pen,
                new Box(inner.x(), inner.y() + 24, Math.min(end - 12, inner.right() - 104) - inner.x(), 14),
                intervals,
                axis,
                highlight);
    }

    public static Message description(Scene scene, Axis axis) {
        IntervalPair intervals = scene.along(axis);
        return axis.message("plot.description.", intervals.offset(), intervals.combinedHalves(), outcome(intervals));
    }

    private static Message outcome(IntervalPair intervals) {
        return Message.of(
                "axis." + Message.slug(intervals.contact()), intervals.gap().abs());
    }

    private static void comparison(Pen pen, Box inner, IntervalPair intervals, Axis axis, boolean detailed) {
        double y = inner.y() + 10;
        String numbers = pen.say(intervals.comparison());
        String title = pen.say(axis.message("axis.title."));
        String formula = pen.say(axis.message("axis.formula.", intervals.sign()));
        double end = pen.textEndingAt(
                pen.fitted(numbers, TextStyle.CODE_LARGE, inner.width() - 50),
                inner.right(),
                y,
                TextStyle.CODE_LARGE,
                pen.colors().of(intervals.contact()));
        double spare = detailed ? end - inner.x() - 8 - pen.width(formula, TextStyle.CODE) : -1;
        // The formula names the axis too, so in a narrow panel it is the title that gives way.
        boolean roomForBoth = spare >= pen.width(title, TextStyle.STRONG) + 10;
        double x = roomForBoth || spare < 0
                ? pen.text(title, inner.x(), y, TextStyle.STRONG, pen.colors().ink()) + 10
                : inner.x();
        if (spare >= 0) {
            pen.text(formula, x, y, TextStyle.CODE, pen.colors().ink());
        }
    }

    private static void bars(Pen pen, Box box, IntervalPair intervals, Axis axis, Highlight highlight) {
        double longest = intervals.distance().max(intervals.combinedHalves()).doubleValue();
        double scale = longest == 0 ? 0 : box.width() / longest;
        Box distance = new Box(box.x(), box.y(), intervals.distance().doubleValue() * scale, 6);
        Box first = new Box(box.x(), box.y() + 8, intervals.r1().half().doubleValue() * scale, 6);
        Box second = new Box(first.right(), first.y(), intervals.r2().half().doubleValue() * scale, 6);
        glowIf(highlight.usesOffset(axis), pen, distance);
        glowIf(highlight.usesHalf(axis, Which.R1), pen, first);
        glowIf(highlight.usesHalf(axis, Which.R2), pen, second);
        pen.fill(distance, pen.colors().ink());
        pen.fill(first, pen.colors().r1());
        pen.fill(second, pen.colors().r2());
    }

    private static void glowIf(boolean lit, Pen pen, Box bar) {
        if (lit) {
            pen.fill(bar.grown(3), pen.colors().glow());
        }
    }
}
