package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Comparison;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Highlight;
import hitboxlab.text.Message;
import java.awt.Color;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** One axis as the edge test sees it: two intervals with their four edges named, over that axis's two comparisons. */
public final class IntervalsPainter {
    private static final double HEADER = 24;
    private static final double BAR = 11;
    private static final double LABEL = 18;

    private IntervalsPainter() {}

    public static void paint(Pen pen, Box area, Scene scene, Axis axis, Highlight highlight, List<Comparison> all) {
        Box inner = area.inset(6, 3, 6, 2);
        IntervalPair both = scene.along(axis);
        double y = inner.y() + 10;
        double x = pen.text(
                pen.say(axis.message("axis.title.")),
                inner.x() + 2,
                y,
                TextStyle.STRONG,
                pen.colors().ink());
        String outcome = pen.fitted(pen.say(AxisPainter.outcome(both)), TextStyle.STRONG, inner.right() - x - 12);
        pen.textEndingAt(
                outcome, inner.right() - 2, y, TextStyle.STRONG, pen.colors().of(both.contact()));

        List<Comparison> comparisons =
                all.stream().filter(each -> each.axis() == axis).toList();
        Box picture = inner.inset(2, HEADER, 2, comparisons.size() * ComparisonPainter.ROW + 4);
        for (Which which : Which.values()) {
            interval(pen, picture, scene, axis, which, highlight);
        }
        Box row = new Box(inner.x(), picture.bottom() + 4, inner.width(), ComparisonPainter.ROW);
        for (Comparison comparison : comparisons) {
            ComparisonPainter.one(pen, row, comparison);
            if (ComparisonPainter.width(pen, comparison) + pen.width(comparison.numbers(), TextStyle.CODE) + 8
                    <= row.width()) {
                pen.textEndingAt(
                        comparison.numbers(),
                        row.right() - 4,
                        row.centerY(),
                        TextStyle.CODE,
                        pen.colors().ink());
            }
            row = row.moved(0, row.height());
        }
    }

    /** r1 lies above or left of the picture's middle line and r2 on its other side, each with its labels outside. */
    private static void interval(Pen pen, Box picture, Scene scene, Axis axis, Which which, Highlight highlight) {
        Axis across = axis.other();
        Rect rect = scene.get(which);
        Color color = pen.colors().of(which);
        int side = which == Which.R1 ? -1 : 1;
        double middle = picture.center(across);
        double outer = middle + side * (BAR + 2);
        double low = pixel(picture, scene, axis, rect.span(axis).low());
        double high = pixel(picture, scene, axis, rect.span(axis).high());
        for (boolean far : new boolean[] {false, true}) {
            if (highlight.usesEdge(axis, which, far)) {
                double at = far == rect.isFlipped(axis) ? low : high;
                pen.line(across, middle, outer + side * 4, at, 7, pen.colors().glow());
            }
        }
        pen.fill(Box.spanning(axis, low, high, middle + side * 2, outer).atLeast(2), color);

        boolean farIsLow = rect.isFlipped(axis);
        double room = axis.pick(picture.width() / 2 - 8, picture.width() / 2 - BAR - 2);
        String lowText = label(pen, SceneWords.edge(rect, axis, which, farIsLow, highlight.names()), room);
        String highText = label(pen, SceneWords.edge(rect, axis, which, !farIsLow, highlight.names()), room);
        double lowWidth = pen.width(lowText, TextStyle.SMALL_STRONG) + 6;
        double highWidth = pen.width(highText, TextStyle.SMALL_STRONG) + 6;
        double[] centers = apart(picture, axis, low, high, axis.pick(lowWidth, LABEL), axis.pick(highWidth, LABEL));
        for (boolean isHigh : new boolean[] {false, true}) {
            double width = isHigh ? highWidth : lowWidth;
            double along = centers[isHigh ? 1 : 0];
            double out = outer + side * axis.pick(4 + LABEL / 2, width / 2);
            Box box = Box.around(axis.pick(along, out), axis.pick(out, along), width, LABEL);
            if (highlight.usesEdge(axis, which, isHigh != farIsLow)) {
                pen.fill(box, pen.colors().lit());
            }
            pen.textIn(isHigh ? highText : lowText, box, TextStyle.SMALL_STRONG, color);
        }
    }

    /** "right1 = 13", or "right1=13" if that is all there is room for, or else the name alone. */
    private static String label(Pen pen, Message edge, double room) {
        String text = pen.say(edge);
        return Stream.of(text, text.replace(" ", ""))
                .filter(form -> pen.width(form, TextStyle.SMALL_STRONG) <= room)
                .findFirst()
                .orElseGet(() -> pen.fitted(text.substring(0, text.lastIndexOf(" =")), TextStyle.SMALL_STRONG, room));
    }

    /** The centers of two labels: as near their edges as they can be without covering each other or leaving the picture. */
    private static double[] apart(Box picture, Axis axis, double low, double high, double lowSize, double highSize) {
        double needed = (lowSize + highSize) / 2;
        double spread = Math.max(0, needed - (high - low)) / 2;
        double first = Math.max(picture.low(axis) + lowSize / 2, low - spread);
        double second = Math.min(picture.high(axis) - highSize / 2, Math.max(high + spread, first + needed));
        return new double[] {Math.min(first, second - needed), second};
    }

    private static double pixel(Box picture, Scene scene, Axis axis, BigDecimal value) {
        Interval all = scene.along(axis).union();
        double margin = axis.pick(Math.min(36, picture.width() / 8), LABEL / 2);
        double share = all.size().signum() == 0
                ? 0.5
                : value.subtract(all.low()).doubleValue() / all.size().doubleValue();
        return picture.low(axis) + margin + share * (picture.size(axis) - 2 * margin);
    }
}
