package hitboxlab.lesson.paint;

import hitboxlab.games.paint.SpritePainter;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.paint.StagePainter;
import hitboxlab.lesson.course.Beat;
import hitboxlab.lesson.course.Costume;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;

/** What a page adds under the stage's marks: the rectangles' pictures, and the path of a move. */
public record CostumePainter(Beat beat, Scene scene) implements StagePainter.Backdrop {
    private static final double BRICK = 2;

    @Override
    public void paint(Pen pen, Viewport view, LabelPlacer labels) {
        for (int i = beat.pictures().size() - 1; i >= 0; i--) {
            picture(
                    pen,
                    view,
                    view.box(scene.get(i == 0 ? Which.R1 : Which.R2)),
                    beat.pictures().get(i));
        }
        beat.move().ifPresent(move -> path(pen, view, labels, move.end(scene).r1()));
    }

    /** A sprite keeps its shape, and stands on the rectangle's bottom edge. */
    private static void picture(Pen pen, Viewport view, Box box, Costume costume) {
        costume.sprite().ifPresent(sprite -> {
            double unit = Math.min(box.width() / sprite.width(), box.height() / sprite.height());
            SpritePainter.sprite(
                    pen,
                    sprite,
                    box.centerX() - sprite.width() * unit / 2,
                    box.bottom() - sprite.height() * unit,
                    unit);
        });
        if (costume == Costume.FLOOR) {
            pen.within(box, () -> bricks(pen, box, Math.max(8, BRICK * view.scale())));
        }
    }

    private static void bricks(Pen pen, Box box, double height) {
        pen.fill(box, pen.colors().card());
        Color clay = Palette.mix(pen.colors().card(), pen.colors().r2(), 0.3);
        for (int row = 0; row < Math.min(40, box.height() / height); row++) {
            for (int column = 0; column < Math.min(80, box.width() / height / 2 + 1); column++) {
                pen.fill(
                        new Box(box.x() + (2 * column - row % 2) * height, box.y() + row * height, 2 * height, height)
                                .grown(-1),
                        clay);
            }
        }
    }

    private void path(Pen pen, Viewport view, LabelPlacer labels, Rect end) {
        Box from = view.box(scene.r1());
        Box to = view.box(end);
        Color color = pen.colors().r1();
        Path2D swept = new Path2D.Double();
        for (Axis axis : Axis.values()) {
            // The side of the box that leads along this axis sweeps a parallelogram.
            double along = to.low(axis) > from.low(axis) ? from.high(axis) : from.low(axis);
            Box side = Box.spanning(axis, along, along, from.low(axis.other()), from.high(axis.other()));
            Box moved = side.moved(to.x() - from.x(), to.y() - from.y());
            swept.moveTo(side.x(), side.y());
            swept.lineTo(side.right(), side.bottom());
            swept.lineTo(moved.right(), moved.bottom());
            swept.lineTo(moved.x(), moved.y());
            swept.closePath();
        }
        pen.solid(swept, Palette.translucent(color, 0.3));
        pen.stroke(new Line2D.Double(from.centerX(), from.centerY(), to.centerX(), to.centerY()), 1.5, color);
        pen.frame(to, 2, color);
        labels.add(
                pen.say("lesson.after-move"),
                TextStyle.SMALL_STRONG,
                color,
                pen.colors().card(),
                LabelPlacer.Spot.startingAt(to.right() + 6, to.y() + 8),
                LabelPlacer.Spot.centeredOn(to.centerX(), to.y() - 12));
    }
}
