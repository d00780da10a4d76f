package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;
import java.awt.Color;

/** The lines that lead from a pair in a run of frames to its plots. They begin outside the hitboxes, which they must not hide. */
public final class GuidePainter {
    private static final double STRENGTH = 0.7;

    private GuidePainter() {}

    public static void paint(Pen pen, Box stage, Viewport view, Scene scene, Palette colors) {
        for (Which which : Which.values()) {
            Box box = view.box(scene.get(which));
            Color color = Palette.mix(colors.card(), colors.of(which), STRENGTH);
            for (Axis axis : Axis.values()) {
                Axis across = axis.other();
                pen.dashes(
                        across, stage.clamp(across, box.high(across) + 3), stage.high(across), box.center(axis), color);
            }
        }
    }
}
