package hitboxlab.games.crowd;

import hitboxlab.games.world.Pair;
import hitboxlab.geometry.Axis;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How many tests each method makes, against the number of boxes. */
final class LoopCostPainter {
    private LoopCostPainter() {}

    static void paint(Pen pen, Box area, List<LoopCost> samples, LoopCost now) {
        Box field = area.inset(8, 8, 10, 20);
        Palette colors = pen.colors();
        pen.line(Axis.X, field.x(), field.right(), field.bottom(), 1, colors.border());
        pen.textEndingAt(
                pen.say("growth.axis", Crowd.MOST), field.right(), area.bottom() - 9, TextStyle.SMALL, colors.muted());
        pen.text(pen.say("growth.all", now.allPairs()), field.x(), field.y() + 4, TextStyle.SMALL_STRONG, colors.ink());
        pen.text(
                pen.say("growth.pruned", now.pruned()),
                field.x(),
                field.y() + 21,
                TextStyle.SMALL_STRONG,
                colors.overlapping());
        curve(pen, field, samples, now, LoopCost::allPairs, colors.ink());
        curve(pen, field, samples, now, LoopCost::pruned, colors.overlapping());
    }

    private static void curve(
            Pen pen, Box field, List<LoopCost> samples, LoopCost now, ToDoubleFunction<LoopCost> tests, Color color) {
        ToDoubleFunction<LoopCost> x = point -> field.x() + field.width() * point.boxes() / Crowd.MOST;
        ToDoubleFunction<LoopCost> y =
                point -> field.bottom() - field.height() * tests.applyAsDouble(point) / Pair.countAmong(Crowd.MOST);
        Path2D path = new Path2D.Double();
        path.moveTo(field.x(), field.bottom());
        samples.forEach(point -> path.lineTo(x.applyAsDouble(point), y.applyAsDouble(point)));
        pen.stroke(path, 2, color);
        pen.rimmedDot(x.applyAsDouble(now), y.applyAsDouble(now), 3.5, color);
    }
}
