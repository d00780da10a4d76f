package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.StrayValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The two rectangles on their grid, with whichever marks are asked for. */
public final class StagePainter {
    static final double RULER_WIDTH = 32;
    private static final double RULER_HEIGHT = 22;

    /** Draws over the grid and under all else. */
    public interface Backdrop {
        Backdrop NONE = (pen, view, labels) -> {};

        void paint(Pen pen, Viewport view, LabelPlacer labels);
    }

    private StagePainter() {}

    /** The part of the picture inside the rulers. */
    public static Box field(Box area, Marks marks) {
        return marks.has(Mark.RULERS) ? area.inset(RULER_WIDTH, RULER_HEIGHT, 0, 0) : area;
    }

    /** Where the rectangles should lie for their measurements to have room, whether or not those show yet. */
    public static Box room(Box area, Marks marks) {
        return field(area, marks)
                .inset(
                        // A learner's code may have edges at one step and centers at the next, and the view must hold
                        // still.
                        marks.has(Mark.EDGES) || marks.highlight().names().own().isPresent() ? 66 : 14,
                        marks.has(Mark.RULERS) ? 24 : 14,
                        marks.axes().contains(Axis.Y) ? 166 : 14,
                        marks.axes().contains(Axis.X) ? 80 : 26);
    }

    public static void paint(Pen pen, Box area, Scene scene, Viewport view, Marks marks) {
        paint(pen, area, scene, view, marks, List.of(), Backdrop.NONE);
    }

    /** No label goes where something else will be laid over the picture. */
    public static void paint(
            Pen pen, Box area, Scene scene, Viewport view, Marks marks, List<Box> covered, Backdrop backdrop) {
        Box field = field(area, marks);
        StageDrawing drawing = new StageDrawing(pen, field, scene, view, marks, new LabelPlacer(pen, field.grown(-2)));
        covered.forEach(drawing.labels()::avoid);
        Stream.of(Which.values())
                .forEach(which -> drawing.labels().keepClear(drawing.box(which).grown(2)));
        pen.within(field, () -> {
            GridPainter.lines(pen, field, view);
            backdrop.paint(pen, view, drawing.labels());
            for (Which which : Which.values()) {
                pen.fill(drawing.box(which), Palette.translucent(pen.colors().of(which), 0.12));
            }
            ContactPainter.region(drawing);
            List<Axis> measured =
                    Stream.of(Axis.values()).filter(marks::measures).toList();
            for (StrayValue stray : marks.highlight().strays()) {
                StrayPainter.paint(drawing, stray);
            }
            if (marks.has(Mark.EDGES)) {
                measured.forEach(axis -> EdgePainter.paint(drawing, axis));
            }
            for (Which which : List.of(Which.R2, Which.R1)) {
                outline(drawing, which);
            }
            if (!marks.has(Mark.EDGES)) {
                measured.forEach(axis -> HalvesPainter.paint(drawing, axis));
            }
            ContactPainter.marks(drawing);
            if (marks.has(Mark.CENTERS)) {
                centerDots(drawing);
            }
            for (Which which : Which.values()) {
                name(drawing, which);
                if (marks.has(Mark.NUMBERS)) {
                    NumbersPainter.onStage(drawing, which);
                }
            }
            if (marks.has(Mark.CENTERS)) {
                centerLabels(drawing);
            }
            drawing.labels().paint();
        });
        if (marks.has(Mark.RULERS)) {
            GridPainter.numbers(pen, field, view);
        }
    }

    private static void outline(StageDrawing drawing, Which which) {
        drawing.pen().frame(drawing.box(which), 2, drawing.colors().of(which));
        Handles.around(drawing.box(which)).forEach(drawing.labels()::avoid);
        if (drawing.marks().has(Mark.CENTERS)) {
            drawing.labels().avoid(Box.around(drawing.center(Axis.X, which), drawing.center(Axis.Y, which), 12, 12));
        }
    }

    /** In the corner away from the other rectangle, or else in any corner that the other's outline does not cross. */
    private static void name(StageDrawing drawing, Which which) {
        Box box = drawing.box(which);
        if (!box.grown(1).meets(drawing.area())) {
            return;
        }
        Box seen = box.clippedTo(drawing.area());
        String name = drawing.names().of(which);
        double width = Math.max(22, drawing.pen().width(name, TextStyle.TITLE) + 4);
        boolean fitsInside = seen.width() >= width + 12 && seen.height() >= 26;
        // In a low rectangle the name keeps near the edge, clear of the guide through the center.
        double inset = seen.height() < 56 ? 10 : 14;
        double top = fitsInside ? seen.y() + inset : seen.y() - 16;
        double bottom = fitsInside ? seen.bottom() - inset : seen.bottom() + 16;
        boolean onLeft = (which == Which.R1) == (drawing.scene().along(Axis.X).side() < 0);
        Box other = drawing.box(which.other());
        List<LabelPlacer.Spot> clear = new ArrayList<>();
        List<LabelPlacer.Spot> crossed = new ArrayList<>();
        for (double y : new double[] {top, bottom}) {
            for (boolean left : new boolean[] {onLeft, !onLeft}) {
                Box label = new Box(left ? seen.x() + 4 : seen.right() - 4 - width, y - 8, width, 16);
                List<LabelPlacer.Spot> spots = label.meets(other) && !other.contains(label) ? crossed : clear;
                spots.add(
                        left
                                ? LabelPlacer.Spot.startingAt(seen.x() + 4, y)
                                : LabelPlacer.Spot.endingAt(seen.right() - 4, y));
            }
        }
        clear.addAll(crossed);
        drawing.labels()
                .add(name, TextStyle.TITLE, drawing.colors().of(which), null, clear.toArray(LabelPlacer.Spot[]::new));
    }

    private static void centerDots(StageDrawing drawing) {
        for (Which which : List.of(Which.R2, Which.R1)) {
            double x = drawing.center(Axis.X, which);
            double y = drawing.center(Axis.Y, which);
            if (isCenterLit(drawing, which)) {
                drawing.pen().dot(x, y, 11, drawing.colors().glow());
            }
            drawing.pen().rimmedDot(x, y, 4.5, drawing.colors().of(which));
        }
    }

    private static void centerLabels(StageDrawing drawing) {
        for (Which which : Which.values()) {
            Rect rect = drawing.scene().get(which);
            double x = drawing.center(Axis.X, which);
            double y = drawing.center(Axis.Y, which);
            drawing.labels()
                    .add(
                            drawing.pen()
                                    .say(
                                            drawing.marks().axes().equals(Set.of(Axis.X)) ? "verbatim" : "stage.point",
                                            rect.span(Axis.X).center(),
                                            rect.span(Axis.Y).center()),
                            TextStyle.SMALL,
                            drawing.colors().of(which),
                            isCenterLit(drawing, which)
                                    ? drawing.colors().lit()
                                    : Palette.translucent(drawing.colors().card(), 0.85),
                            LabelPlacer.Spot.centeredOn(x, y - 20),
                            LabelPlacer.Spot.centeredOn(x, y + 20),
                            LabelPlacer.Spot.endingAt(x - 11, y),
                            LabelPlacer.Spot.startingAt(x + 11, y - 12));
        }
    }

    private static boolean isCenterLit(StageDrawing drawing, Which which) {
        Highlight highlight = drawing.marks().highlight();
        return highlight.usesCenter(highlight.axis(), which);
    }
}
