package hitboxlab.draw;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Which;
import java.math.BigDecimal;

/** The edge test's marks on one axis: each rectangle's extent as a bar, with its two edges named. */
final class EdgePainter {
    private EdgePainter() {}

    static void paint(Sheet sheet, Axis axis) {
        double pitch = axis.pick(22, 78);
        double first = sheet.lane(axis, 2 * pitch) + pitch / 2;
        for (Which which : Which.values()) {
            double at = which == Which.R1 ? first : first + pitch;
            Box bar = sheet.strip(axis, sheet.scene().get(which).span(axis), at - 4, at + 4)
                    .atLeast(2);
            edge(sheet, axis, which, false, at);
            edge(sheet, axis, which, true, at);
            sheet.pen().fill(bar, sheet.colors().of(which));
        }
    }

    /** Edges are taken as the code takes them, so a negative size shows "right" on the left. */
    private static void edge(Sheet sheet, Axis axis, Which which, boolean far, double lane) {
        Rect rect = sheet.scene().get(which);
        BigDecimal value = far ? rect.far(axis) : rect.position(axis);
        Axis across = axis.other();
        double at = sheet.pixel(axis, value);
        Box box = sheet.box(which);
        boolean lit = sheet.marks().cue().usesEdge(axis, which, far);
        if (lit) {
            sheet.pen()
                    .rule(
                            across,
                            box.low(across),
                            lane + 4,
                            at,
                            8,
                            sheet.colors().glow());
        }
        sheet.pen().dashes(across, box.high(across), lane, at, sheet.colors().of(which));
        boolean highEnd = far != rect.isFlipped(axis);
        Labels.Spot besideBar = highEnd ? Labels.Spot.startingAt(at + 5, lane) : Labels.Spot.endingAt(at - 5, lane);
        sheet.labels()
                .add(
                        sheet.pen().say(axis.message(far ? "stage.far." : "stage.near.", which.number(), value)),
                        Type.SMALL_STRONG,
                        sheet.colors().of(which),
                        sheet.plate(lit),
                        axis.pick(besideBar, Labels.Spot.centeredOn(lane, at + (highEnd ? 13 : -13))));
    }
}
