package hitboxlab.draw;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.Push;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Spans;
import hitboxlab.lab.Mark;
import java.awt.Color;
import java.math.BigDecimal;

/** Marks the gap, the shared edge or corner, or the overlap and the push that would end it. */
final class ContactPainter {
    private ContactPainter() {}

    /** Goes under the rectangles' outlines. */
    static void region(Sheet sheet) {
        if (sheet.marks().has(Mark.CONTACT) && sheet.scene().contact() == Contact.OVERLAPPING) {
            sheet.pen().fill(middle(sheet), Palette.sheer(sheet.colors().overlapping(), 0.28));
        }
    }

    static void marks(Sheet sheet) {
        if (sheet.marks().has(Mark.CONTACT)) {
            switch (sheet.scene().contact()) {
                case APART -> sheet.marks().axes().forEach(axis -> gap(sheet, axis));
                case TOUCHING -> seam(sheet);
                case OVERLAPPING ->
                    sheet.pen().frame(middle(sheet).grown(-2), 2, sheet.colors().overlapping());
            }
        }
        if (sheet.marks().has(Mark.PUSH)) {
            sheet.scene().pushOut().ifPresent(push -> push(sheet, push));
        }
    }

    private static Box middle(Sheet sheet) {
        Scene scene = sheet.scene();
        return sheet.view()
                .box(scene.along(Axis.X).middle(), scene.along(Axis.Y).middle())
                .clippedTo(sheet.area().grown(60));
    }

    private static void seam(Sheet sheet) {
        Box seam = middle(sheet);
        if (sheet.scene().touchesAtCorner()) {
            sheet.pen().bead(seam.x(), seam.y(), 9, sheet.colors().touching());
        } else {
            sheet.pen().fill(seam.atLeast(7), sheet.colors().touching());
        }
        sheet.labels().avoid(seam.atLeast(7));
    }

    private static void gap(Sheet sheet, Axis axis) {
        Spans spans = sheet.scene().along(axis);
        if (spans.contact() != Contact.APART) {
            return;
        }
        Box between = middle(sheet);
        Axis across = axis.other();
        boolean diagonal = sheet.scene().along(across).contact() == Contact.APART;
        // Across a corner the two gaps form an L: x leaves r1's corner, and y arrives at r2's.
        boolean low = (sheet.scene().along(across).side() < 0) == (axis == Axis.X);
        double at = !diagonal ? between.center(across) : low ? between.low(across) : between.high(across);
        Color color = sheet.colors().apart();
        sheet.pen().bracket(axis, between.low(axis) + 2, between.high(axis) - 2, at, color);
        label(sheet, sheet.pen().say("stage.gap", spans.gap()), color, axis, between.center(axis), at);
    }

    /** The arrow starts on the edge of r1 that has to retreat, and ends where that edge would stop. */
    private static void push(Sheet sheet, Push push) {
        Axis axis = push.axis();
        Interval r1 = sheet.scene().r1().span(axis);
        BigDecimal edge = push.distance().signum() < 0 ? r1.high() : r1.low();
        double from = sheet.pixel(axis, edge);
        double to = sheet.pixel(axis, edge.add(push.distance()));
        double at = middle(sheet).center(axis.other());
        sheet.pen().arrow(axis, from, to, at, sheet.colors().ink());
        label(
                sheet,
                sheet.pen().say("stage.push", push.distance().abs()),
                sheet.colors().ink(),
                axis,
                (from + to) / 2,
                at);
        sheet.labels().avoid(Box.spanning(axis, from, to, at - 5, at + 5));
    }

    private static void label(Sheet sheet, String text, Color color, Axis axis, double middle, double at) {
        sheet.labels()
                .add(
                        text,
                        Type.SMALL_STRONG,
                        color,
                        sheet.colors().card(),
                        axis.pick(Labels.Spot.centeredOn(middle, at - 17), Labels.Spot.endingAt(at - 9, middle)),
                        axis.pick(Labels.Spot.centeredOn(middle, at + 17), Labels.Spot.startingAt(at + 9, middle)));
    }
}
