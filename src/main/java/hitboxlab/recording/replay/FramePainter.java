package hitboxlab.recording.replay;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Push;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import java.awt.Color;

/** A moment of a move, over walls that are already drawn: where the player wanted to go, the overlap and the push. */
public final class FramePainter {
    /** In pixels. A shorter arrow could not be told from its head, so the label gives the length. */
    private static final double SHORTEST_ARROW = 16;

    private FramePainter() {}

    public static void paint(Pen pen, Viewport view, LabelPlacer labels, FramePicture picture, Palette colors) {
        Box now = view.box(picture.now());
        Box wanted = view.box(picture.situation().wanted());
        picture.wall().ifPresent(wall -> pen.frame(view.box(wall), 3, colors.r2()));
        dashed(pen, view.box(picture.situation().player()), Palette.translucent(colors.r1(), 0.8));
        pen.fill(now, Palette.translucent(colors.r1(), 0.25));
        picture.overlaps()
                .forEach(overlap -> pen.fill(view.box(overlap), Palette.translucent(colors.overlapping(), 0.65)));
        pen.frame(now, 3, colors.r1());
        dashed(pen, wanted, colors.ink());
        labels.keepClear(now);
        labels.keepClear(wanted);
        picture.pushes()
                .forEach(
                        push -> arrow(pen, labels, view.box(picture.pushedFrom().orElseThrow()), now, push, colors));
        if (!picture.now().equals(picture.situation().wanted())) {
            labels.addBeside(
                    pen.say("replay.wanted"),
                    TextStyle.SMALL,
                    colors.ink(),
                    Palette.translucent(colors.card(), 0.85),
                    LabelPlacer.Spot.endingAt(wanted.right(), wanted.bottom() + 11),
                    LabelPlacer.Spot.endingAt(wanted.right(), wanted.y() - 11));
        }
    }

    public static void dashed(Pen pen, Box box, Color color) {
        for (Axis axis : Axis.values()) {
            pen.dashes(axis, box.low(axis), box.high(axis), box.low(axis.other()), color);
            pen.dashes(axis, box.low(axis), box.high(axis), box.high(axis.other()), color);
        }
    }

    /** Beside the player, and level with the edge that was put back. */
    private static void arrow(Pen pen, LabelPlacer labels, Box from, Box now, Push push, Palette colors) {
        Axis axis = push.axis();
        int sign = push.distance().signum();
        double start = sign < 0 ? from.high(axis) : from.low(axis);
        double end = sign < 0 ? now.high(axis) : now.low(axis);
        double tail = end - sign * Math.max(SHORTEST_ARROW, Math.abs(end - start));
        double at = Math.min(now.low(axis.other()), from.low(axis.other())) - 12;
        pen.arrow(axis, tail, end, at, colors.ink());
        labels.avoid(Box.spanning(axis, tail, end, at - 6, at + 6));
        double middle = (tail + end) / 2;
        labels.addBeside(
                pen.say("stage.push", push.distance().abs()),
                TextStyle.SMALL_STRONG,
                colors.card(),
                colors.ink(),
                axis.pick(LabelPlacer.Spot.centeredOn(middle, at - 17), LabelPlacer.Spot.endingAt(at - 9, middle)),
                axis.pick(
                        LabelPlacer.Spot.endingAt(Math.min(tail, end) - 4, at),
                        LabelPlacer.Spot.centeredOn(at, Math.max(tail, end) + 14)),
                axis.pick(
                        LabelPlacer.Spot.startingAt(Math.max(tail, end) + 4, at),
                        LabelPlacer.Spot.centeredOn(at, Math.min(tail, end) - 14)));
    }
}
