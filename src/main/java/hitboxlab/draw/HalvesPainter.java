package hitboxlab.draw;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Spans;
import hitboxlab.geometry.Which;
import hitboxlab.lab.Cue;
import hitboxlab.lab.Mark;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;

/** The center test's marks on one axis: each half size as a bar from its center, beside the centers' distance. */
final class HalvesPainter {
    private static final double BAR = 17;
    private static final double BRACKET = 2 * BAR + 9;

    private HalvesPainter() {}

    static void paint(Sheet sheet, Axis axis) {
        double lane = sheet.lane(axis, axis.pick(BRACKET + 24, BRACKET + 74));
        Axis across = axis.other();
        if (lane < sheet.pixel(across, sheet.scene().along(across).union().high())) {
            // With no room past the rectangles the bars lie over them, on a veil that keeps the two apart.
            sheet.pen()
                    .fill(
                            sheet.strip(
                                            axis,
                                            sheet.scene().along(axis).union(),
                                            lane - 5,
                                            sheet.area().high(across))
                                    .grown(2),
                            Palette.sheer(sheet.colors().card(), 0.7));
        }
        for (Which which : Which.values()) {
            guide(sheet, axis, which, lane + BRACKET);
        }
        if (sheet.marks().has(Mark.HALVES)) {
            bars(sheet, axis, lane);
        }
        if (sheet.marks().has(Mark.DISTANCE)) {
            distance(sheet, axis, lane + BRACKET);
        }
        if (sheet.marks().has(Mark.HALVES)) {
            sum(sheet, axis, lane);
        }
    }

    private static void guide(Sheet sheet, Axis axis, Which which, double end) {
        Cue cue = sheet.marks().cue();
        double at = sheet.center(axis, which);
        double start = sheet.center(axis.other(), which);
        if (cue.usesCenter(axis, which)) {
            sheet.pen().rule(axis.other(), start, end, at, 5, sheet.colors().glow());
        }
        sheet.pen().dashes(axis.other(), start, end, at, sheet.colors().of(which));
    }

    /** End to end in one row, and in two rows when one would cover the other. */
    private static Box bar(Sheet sheet, Axis axis, Which which, double lane) {
        Spans spans = sheet.scene().along(axis);
        double row = spans.contact() != Contact.OVERLAPPING ? 0.5 : which == Which.R1 ? 0 : 1;
        return sheet.strip(axis, spans.facingHalf(which), lane + row * BAR, lane + (row + 1) * BAR - 1)
                .atLeast(2);
    }

    private static void bars(Sheet sheet, Axis axis, double lane) {
        for (Which which : Which.values()) {
            if (sheet.marks().cue().usesHalf(axis, which)) {
                sheet.glow(bar(sheet, axis, which, lane));
            }
        }
        for (Which which : Which.values()) {
            Box bar = bar(sheet, axis, which, lane);
            sheet.pen().fill(bar, sheet.colors().of(which));
            sheet.labels().avoid(bar);
            String half = Decimals.brief(sheet.scene().get(which).span(axis).half());
            if (sheet.pen().width(half, Type.SMALL_STRONG) <= bar.width() && bar.height() >= 12) {
                sheet.pen().textIn(half, bar, Type.SMALL_STRONG, sheet.colors().card());
            }
        }
    }

    private static void distance(Sheet sheet, Axis axis, double at) {
        Cue cue = sheet.marks().cue();
        double from = sheet.center(axis, Which.R1);
        double to = sheet.center(axis, Which.R2);
        if (cue.usesOffset(axis)) {
            sheet.glow(Box.spanning(axis, from, to, at - 1, at + 1));
        }
        sheet.pen().bracket(axis, from, to, at, sheet.colors().ink());
        sheet.labels().avoid(Box.spanning(axis, from, to, at - 5, at + 5));
        Spans spans = sheet.scene().along(axis);
        Message text = cue.is(Cue.Topic.OFFSET, axis)
                ? axis.message("offset.", spans.offset())
                : axis.message("distance.", spans.distance());
        double middle = (from + to) / 2;
        sheet.labels()
                .add(
                        sheet.pen().say(text),
                        Type.STRONG,
                        sheet.colors().ink(),
                        sheet.plate(cue.usesOffset(axis)),
                        axis.pick(Labels.Spot.centeredOn(middle, at + 15), Labels.Spot.startingAt(at + 8, middle)));
    }

    private static void sum(Sheet sheet, Axis axis, double lane) {
        Spans spans = sheet.scene().along(axis);
        Box both =
                sheet.strip(axis, spans.facingHalf(Which.R1).union(spans.facingHalf(Which.R2)), lane, lane + 2 * BAR);
        double y = axis.pick(both.centerY(), both.bottom() + 16);
        sheet.labels()
                .add(
                        sheet.pen()
                                .say("stage.sum", spans.r1().half(), spans.r2().half(), spans.combinedHalves()),
                        Type.BODY,
                        sheet.colors().muted(),
                        sheet.plate(sheet.marks().cue().usesCombined(axis)),
                        Labels.Spot.startingAt(axis.pick(both.right() + 8, both.x() - 3), y),
                        axis.pick(
                                Labels.Spot.endingAt(both.x() - 8, y),
                                Labels.Spot.startingAt(both.x() - 3, both.y() - 16)));
    }
}
