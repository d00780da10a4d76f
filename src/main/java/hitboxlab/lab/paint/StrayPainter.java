package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.StrayValue;
import hitboxlab.text.BadInput;
import java.awt.Color;

/** An edge or a center where the code puts it: a line across the stage, with an arrow to where it really is. */
final class StrayPainter {
    private static final double DASH = 9;
    private static final double GAP = 5;
    private static final double SHORTEST_ARROW = 12;

    private StrayPainter() {}

    static void paint(Drawing drawing, StrayValue stray) {
        if (!stray.isPlace()) {
            return;
        }
        Axis axis = stray.axis();
        Axis across = axis.other();
        Box area = drawing.area();
        Pen pen = drawing.pen();
        Color color = stray.meant().isPresent()
                ? drawing.colors().error()
                : drawing.colors().ink();
        double wanted = drawing.pixel(axis, stray.value());
        double at = area.grown(-2).clamp(axis, wanted);
        String label = pen.say("stage.named", BadInput.quote(stray.code(), 30), stray.value());
        if (at == wanted) {
            for (double from = area.low(across); from < area.high(across); from += DASH + GAP) {
                pen.line(across, from, from + DASH, at, 2, color);
            }
        } else {
            label = label + " " + (wanted < at ? axis.pick("←", "↑") : axis.pick("→", "↓"));
        }
        stray.meant().ifPresent(meant -> {
            double truly = drawing.pixel(axis, meant.in(drawing.scene()));
            Box box = drawing.box(meant.which());
            if (Math.abs(truly - at) >= SHORTEST_ARROW) {
                // Off the middle, where the guides of the centers run.
                pen.arrow(axis, at, truly, box.low(across) + box.size(across) / 4, color);
            }
        });
        drawing.labels()
                .add(
                        label,
                        TextStyle.STRONG,
                        color,
                        drawing.colors().card(),
                        // The rulers' numbers lie along the near ends of the line.
                        axis.pick(
                                LabelPlacer.Spot.startingAt(at + 4, area.y() + 34),
                                LabelPlacer.Spot.startingAt(area.x() + 36, at - 12)),
                        axis.pick(
                                LabelPlacer.Spot.endingAt(at - 4, area.y() + 34),
                                LabelPlacer.Spot.endingAt(area.right() - 4, at - 12)),
                        axis.pick(
                                LabelPlacer.Spot.startingAt(at + 4, area.bottom() - 14),
                                LabelPlacer.Spot.startingAt(area.x() + 36, at + 12)));
    }
}
