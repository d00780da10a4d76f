package hitboxlab.mycode.view;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.paint.StagePainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import hitboxlab.text.Message;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Shades the places of r1's center at which the code is wrong. The shading is dotted and has no outline, since an
 * outline is a hitbox.
 *
 * @param offsets are relative to r2's center
 */
record WrongAreaPainter(Scene scene, List<Rect> offsets, Message r1Name, Box stage) implements StagePainter.Backdrop {
    private static final double DOT_SPACING = 10;

    @Override
    public void paint(Pen pen, Viewport view, LabelPlacer labels) {
        Color red = pen.colors().error();
        Color wash = Palette.translucent(red, 0.10);
        Color dots = Palette.translucent(red, 0.55);
        List<Box> boxes = boxes(view);
        for (Box box : boxes) {
            pen.fill(box, wash);
            for (double y = firstDot(box.y()); y < box.bottom(); y += DOT_SPACING) {
                for (double x = firstDot(box.x()); x < box.right(); x += DOT_SPACING) {
                    pen.fill(new Box(x, y, 2, 2), dots);
                }
            }
        }
        if (!boxes.isEmpty()) {
            label(pen, labels, boxes);
        }
    }

    private static double firstDot(double edge) {
        return Math.ceil(edge / DOT_SPACING) * DOT_SPACING;
    }

    /** The parts that are in view, on whole pixels so that neighbors neither overlap nor leave a seam. */
    List<Box> boxes(Viewport view) {
        List<Box> boxes = new ArrayList<>();
        for (Rect offset : offsets) {
            Rect placed = offset;
            for (Axis axis : Axis.values()) {
                placed = placed.moved(axis, scene.r2().span(axis).center());
            }
            Box box = view.box(placed);
            if (box.meets(stage)) {
                Box seen = box.clippedTo(stage);
                boxes.add(Box.spanning(
                        Axis.X,
                        Math.rint(seen.x()),
                        Math.rint(seen.right()),
                        Math.rint(seen.y()),
                        Math.rint(seen.bottom())));
            }
        }
        return boxes;
    }

    /** The label goes on the widest part of the shading that is free. */
    private void label(Pen pen, LabelPlacer labels, List<Box> boxes) {
        List<Box> widestFirst = new ArrayList<>(boxes);
        widestFirst.sort(Comparator.comparingDouble(box -> -box.width()));
        List<LabelPlacer.Spot> spots = new ArrayList<>();
        for (Box box : widestFirst) {
            spots.add(LabelPlacer.Spot.centeredOn(box.centerX(), box.centerY()));
        }
        String full = pen.say("answer.shaded", r1Name);
        boolean fits = pen.width(full, TextStyle.SMALL_STRONG) + 40 <= stage.width();
        labels.add(
                fits ? full : pen.say("answer.shaded.short"),
                TextStyle.SMALL_STRONG,
                pen.colors().error(),
                pen.colors().card(),
                spots.toArray(LabelPlacer.Spot[]::new));
    }
}
