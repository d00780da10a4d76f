package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.Highlight;
import hitboxlab.text.Message;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.math.BigDecimal;
import java.util.List;

/** (vx, vy) as one dot against the box of the combined half sizes: two rectangles reduced to a point and a box. */
public final class MapPainter {
    private static final double LEGEND = 132;

    private MapPainter() {}

    /** Leaves room for the glow round a dot on the edge, and at the bottom for the caption too. */
    public static Box field(Box area) {
        return area.inset(LEGEND + 12, 11, 12, 27);
    }

    /** Shows the box with a margin, and the dot wherever it is. */
    public static Viewport fit(Box area, Scene scene) {
        return Viewport.fitting(range(scene.along(Axis.X)), range(scene.along(Axis.Y)), field(area), Double.MAX_VALUE);
    }

    /** A step of a drag of the dot. The map is small, so its steps may be finer on screen than the stage's. */
    public static BigDecimal step(Viewport view, Scene scene) {
        return view.roundStep(1.5).max(BigDecimal.ONE.movePointLeft(scene.places()));
    }

    private static Interval range(IntervalPair intervals) {
        BigDecimal reach =
                intervals.combinedHalves().multiply(new BigDecimal("1.35")).max(intervals.distance());
        return reach.signum() == 0
                ? Interval.between(BigDecimal.ONE.negate(), BigDecimal.ONE)
                : Interval.between(reach.negate(), reach);
    }

    public static Box dot(Scene scene, Viewport view) {
        return Box.around(
                view.pixel(Axis.X, scene.along(Axis.X).offset()),
                view.pixel(Axis.Y, scene.along(Axis.Y).offset()),
                14,
                14);
    }

    public static void paint(Pen pen, Box area, Scene scene, Viewport view, Highlight highlight, List<Rect> wrong) {
        Palette colors = pen.colors();
        legend(pen, area, scene.contact(), !wrong.isEmpty());
        Box field = field(area);
        BigDecimal across = scene.along(Axis.X).combinedHalves();
        BigDecimal down = scene.along(Axis.Y).combinedHalves();
        Box box = view.box(Interval.between(across.negate(), across), Interval.between(down.negate(), down));
        pen.fill(box, colors.tint(colors.overlapping()));
        wrong.forEach(cells -> shade(pen, view.box(cells).clippedTo(field)));
        Color faint = Palette.mix(colors.card(), colors.muted(), 0.3);
        for (Axis axis : Axis.values()) {
            Axis other = axis.other();
            pen.line(axis, field.low(axis), field.high(axis), box.center(other), 1, faint);
            if (highlight.usesCombined(axis)) {
                pen.line(other, box.low(other), box.high(other), box.low(axis), 8, colors.glow());
                pen.line(other, box.low(other), box.high(other), box.high(axis), 8, colors.glow());
            }
        }
        pen.frame(box, 2, colors.touching());
        Box dot = dot(scene, view);
        double x = field.clamp(Axis.X, dot.centerX());
        double y = field.clamp(Axis.Y, dot.centerY());
        if (highlight.usesOffset(highlight.axis())) {
            pen.dot(x, y, 11, colors.glow());
        }
        pen.stroke(new Line2D.Double(box.centerX(), box.centerY(), x, y), 1.5, colors.ink());
        pen.rimmedDot(x, y, 6, colors.of(scene.contact()));

        LabelPlacer labels = new LabelPlacer(pen, area.inset(LEGEND, 0, 2, 17));
        labels.avoid(Box.around(x, y, 14, 14));
        for (Axis axis : Axis.values()) {
            for (double edge : new double[] {box.low(axis), box.high(axis)}) {
                labels.keepClear(Box.spanning(axis, edge - 1, edge + 1, box.low(axis.other()), box.high(axis.other())));
            }
        }
        LabelPlacer.Spot left = LabelPlacer.Spot.endingAt(x - 9, y);
        LabelPlacer.Spot right = LabelPlacer.Spot.startingAt(x + 9, y);
        labels.addBeside(
                pen.say(
                        "stage.point",
                        scene.along(Axis.X).offset(),
                        scene.along(Axis.Y).offset()),
                TextStyle.SMALL_STRONG,
                colors.ink(),
                colors.card(),
                x <= box.centerX() ? left : right,
                LabelPlacer.Spot.centeredOn(x, y - 17),
                LabelPlacer.Spot.centeredOn(x, y + 17),
                x <= box.centerX() ? right : left,
                // At the side of the map, the only room near the dot is inside the box.
                x <= box.centerX()
                        ? LabelPlacer.Spot.startingAt(box.x() + 5, y - 12)
                        : LabelPlacer.Spot.endingAt(box.right() - 5, y - 12));
        labels.addBeside(
                pen.say("map.axis.x"),
                TextStyle.SMALL,
                colors.muted(),
                null,
                LabelPlacer.Spot.endingAt(area.right(), box.centerY() + 10));
        labels.addBeside(
                pen.say("map.axis.y"),
                TextStyle.SMALL,
                colors.muted(),
                null,
                LabelPlacer.Spot.startingAt(box.centerX(), area.bottom() - 6),
                LabelPlacer.Spot.startingAt(box.centerX(), area.y()));
        labels.paint();
    }

    private static void legend(Pen pen, Box area, Contact now, boolean shaded) {
        double x = area.x() + 8;
        double y = area.y() + 13;
        pen.text(pen.say("map.title"), x, y, TextStyle.STRONG, pen.colors().ink());
        double pitch = Math.min(22, (area.height() - 42) / 3);
        pen.text(
                pen.say(shaded ? "map.shaded" : "map.offsets"),
                x,
                area.bottom() - 9,
                TextStyle.SMALL,
                shaded ? pen.colors().error() : pen.colors().muted());
        for (Contact contact : Contact.values()) {
            y += pitch;
            pen.text(
                    pen.say("map." + Message.slug(contact)),
                    x,
                    y,
                    contact == now ? TextStyle.SMALL_STRONG : TextStyle.SMALL,
                    contact == now ? pen.colors().of(contact) : pen.colors().muted());
        }
    }

    private static void shade(Pen pen, Box box) {
        if (box.width() > 0 && box.height() > 0) {
            pen.fill(box, Palette.mix(pen.colors().card(), pen.colors().error(), 0.2));
            for (double x = Math.ceil(box.x() / 5) * 5; x < box.right(); x += 5) {
                pen.line(
                        Axis.Y,
                        box.y(),
                        box.bottom(),
                        x,
                        1,
                        Palette.mix(pen.colors().card(), pen.colors().error(), 0.55));
            }
        }
    }
}
