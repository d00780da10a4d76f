package hitboxlab.games.paint;

import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.world.Body;
import hitboxlab.games.world.Spark;
import hitboxlab.geometry.Axis;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.awt.Color;

/** The bursts where points were scored. */
final class SparkPainter {
    private static final Color GOLD = new Color(0xFFD84D);
    private static final int RAYS = 10;

    /** A spark reaches this many units. */
    private static final double REACH = 9;

    private SparkPainter() {}

    static void paint(Pen pen, FieldPainter.Field field, Spark spark) {
        double unit = field.view().scale();
        double x = field.view().pixel(Axis.X, Body.units(spark.x()));
        double y = field.view().pixel(Axis.Y, Body.units(spark.y()));
        double age = (double) spark.age() / Spark.LIFE;
        double radius = (0.25 + 0.75 * Math.sqrt(age)) * REACH * unit;
        for (int ray = 0; ray < RAYS; ray++) {
            double angle = 2 * Math.PI * ray / RAYS;
            double reach = ray % 2 == 0 ? radius : 0.6 * radius;
            double side = unit * (2 - 1.5 * age);
            pen.fill(
                    Box.around(x + reach * Math.cos(angle), y + reach * Math.sin(angle), side, side),
                    Palette.translucent(ray % 2 == 0 ? GOLD : Color.WHITE, 1 - age * age));
        }
        field.labels()
                .add(
                        pen.say("game.points", spark.points()),
                        TextStyle.STRONG,
                        GOLD,
                        null,
                        LabelPlacer.Spot.centeredOn(x, y - 3 * unit * age));
    }
}
