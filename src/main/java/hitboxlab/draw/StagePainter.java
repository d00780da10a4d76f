package hitboxlab.draw;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.Cue;
import hitboxlab.lab.Mark;
import hitboxlab.lab.Marks;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The two rectangles on their grid, with whichever marks are asked for. */
public final class StagePainter {
    static final double RULER_WIDTH = 32;
    private static final double RULER_HEIGHT = 22;

    private StagePainter() {}

    /** The part of the picture inside the rulers. */
    public static Box field(Box area, Marks marks) {
        return marks.has(Mark.RULERS) ? area.inset(RULER_WIDTH, RULER_HEIGHT, 0, 0) : area;
    }

    /** Where the rectangles should lie for their measurements to have room, whether or not those show yet. */
    public static Box room(Box area, Marks marks) {
        return field(area, marks)
                .inset(
                        marks.has(Mark.EDGES) ? 66 : 14,
                        marks.has(Mark.RULERS) ? 24 : 14,
                        marks.axes().contains(Axis.Y) ? 166 : 14,
                        marks.axes().contains(Axis.X) ? 80 : 26);
    }

    public static void paint(Pen pen, Box area, Scene scene, Viewport view, Marks marks) {
        paint(pen, area, scene, view, marks, List.of());
    }

    /** No label goes where something else will be laid over the picture. */
    public static void paint(Pen pen, Box area, Scene scene, Viewport view, Marks marks, List<Box> covered) {
        Box field = field(area, marks);
        Sheet sheet = new Sheet(pen, field, scene, view, marks, new Labels(pen, field.grown(-2)));
        covered.forEach(sheet.labels()::avoid);
        pen.within(field, () -> {
            GridPainter.lines(pen, field, view);
            for (Which which : Which.values()) {
                pen.fill(sheet.box(which), Palette.sheer(pen.colors().of(which), 0.12));
            }
            ContactPainter.region(sheet);
            List<Axis> measured =
                    Stream.of(Axis.values()).filter(marks::measures).toList();
            if (marks.has(Mark.EDGES)) {
                measured.forEach(axis -> EdgePainter.paint(sheet, axis));
            }
            for (Which which : List.of(Which.R2, Which.R1)) {
                outline(sheet, which);
            }
            if (!marks.has(Mark.EDGES)) {
                measured.forEach(axis -> HalvesPainter.paint(sheet, axis));
            }
            ContactPainter.marks(sheet);
            if (marks.has(Mark.CENTERS)) {
                centerDots(sheet);
            }
            for (Which which : Which.values()) {
                name(sheet, which);
                if (marks.has(Mark.NUMBERS)) {
                    NumbersPainter.onStage(sheet, which);
                }
            }
            if (marks.has(Mark.CENTERS)) {
                centerLabels(sheet);
            }
            sheet.labels().paint();
        });
        if (marks.has(Mark.RULERS)) {
            GridPainter.numbers(pen, field, view);
        }
    }

    private static void outline(Sheet sheet, Which which) {
        sheet.pen().frame(sheet.box(which), 2, sheet.colors().of(which));
        Handles.around(sheet.box(which)).forEach(sheet.labels()::avoid);
        if (sheet.marks().has(Mark.CENTERS)) {
            sheet.labels().avoid(Box.around(sheet.center(Axis.X, which), sheet.center(Axis.Y, which), 12, 12));
        }
    }

    private static void name(Sheet sheet, Which which) {
        Box box = sheet.box(which);
        if (!box.grown(1).meets(sheet.area())) {
            return;
        }
        Box seen = box.clippedTo(sheet.area());
        boolean fitsInside = seen.width() >= 34 && seen.height() >= 26;
        double y = fitsInside ? seen.y() + 14 : seen.y() - 16;
        double otherY = fitsInside ? seen.bottom() - 14 : seen.bottom() + 16;
        Labels.Spot left = Labels.Spot.startingAt(seen.x() + 4, y);
        Labels.Spot right = Labels.Spot.endingAt(seen.right() - 4, y);
        boolean onLeft = (which == Which.R1) == (sheet.scene().along(Axis.X).side() < 0);
        sheet.labels()
                .add(
                        which.variable(),
                        Type.TITLE,
                        sheet.colors().of(which),
                        null,
                        onLeft ? left : right,
                        onLeft ? right : left,
                        Labels.Spot.startingAt(seen.x() + 4, otherY));
    }

    private static void centerDots(Sheet sheet) {
        for (Which which : List.of(Which.R2, Which.R1)) {
            double x = sheet.center(Axis.X, which);
            double y = sheet.center(Axis.Y, which);
            if (isCenterLit(sheet, which)) {
                sheet.pen().dot(x, y, 11, sheet.colors().glow());
            }
            sheet.pen().bead(x, y, 4.5, sheet.colors().of(which));
        }
    }

    private static void centerLabels(Sheet sheet) {
        for (Which which : Which.values()) {
            Rect rect = sheet.scene().get(which);
            double x = sheet.center(Axis.X, which);
            double y = sheet.center(Axis.Y, which);
            sheet.labels()
                    .add(
                            sheet.pen()
                                    .say(
                                            sheet.marks().axes().equals(Set.of(Axis.X)) ? "verbatim" : "stage.point",
                                            rect.span(Axis.X).center(),
                                            rect.span(Axis.Y).center()),
                            Type.SMALL,
                            sheet.colors().of(which),
                            isCenterLit(sheet, which)
                                    ? sheet.colors().lit()
                                    : Palette.sheer(sheet.colors().card(), 0.85),
                            Labels.Spot.centeredOn(x, y - 20),
                            Labels.Spot.endingAt(x - 11, y),
                            Labels.Spot.startingAt(x + 11, y - 12));
        }
    }

    private static boolean isCenterLit(Sheet sheet, Which which) {
        Cue cue = sheet.marks().cue();
        return cue.usesCenter(cue.axis(), which);
    }
}
