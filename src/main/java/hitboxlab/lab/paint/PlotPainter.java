package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Mark;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.awt.Color;

/** One axis beside the stage, to the stage's own scale: its measurements at the edge, and beyond them the earlier moves. */
public final class PlotPainter {
    private PlotPainter() {}

    public static void paint(Pen pen, Box area, BoardPicture picture, Axis axis) {
        Drawing drawing = Drawing.of(pen, area, picture);
        boolean plots = picture.marks().has(Mark.PLOT);
        PlotRows rows = PlotRows.of(area, axis, picture.moves());
        pen.within(area, () -> {
            pen.fill(area, paper(pen.colors()));
            if (picture.marks().has(Mark.EDGES)) {
                EdgePainter.plot(drawing, axis, rows);
            } else {
                if (plots || picture.marks().has(Mark.BAND)) {
                    CurvePainter.band(drawing, axis, rows);
                }
                HalvesPainter.plot(drawing, axis, rows);
                if (plots) {
                    CurvePainter.curve(drawing, axis, rows);
                }
            }
            border(pen, area, axis);
            if (plots) {
                legend(drawing, axis, rows);
            }
            drawing.labels().paint();
        });
    }

    /** A plot that has no pair to show. */
    public static void blank(Pen pen, Box area, Axis axis) {
        pen.fill(area, paper(pen.colors()));
        border(pen, area, axis);
    }

    private static void border(Pen pen, Box area, Axis axis) {
        Color color = pen.colors().border();
        pen.line(axis, area.low(axis), area.high(axis), area.low(axis.other()) + 0.5, 1, color);
    }

    static Color paper(Palette colors) {
        return Palette.mix(colors.card(), colors.page(), 0.45);
    }

    /** These labels come last, so they give way to the measurements. */
    private static void legend(Drawing drawing, Axis axis, PlotRows rows) {
        Box area = drawing.area();
        Pen pen = drawing.pen();
        Color muted = drawing.colors().muted();
        LabelPlacer labels = drawing.labels();
        labels.addAt(
                pen.say(axis.message("axis.title.")),
                TextStyle.STRONG,
                drawing.colors().ink(),
                null,
                LabelPlacer.Spot.startingAt(area.x() + 6, area.y() + 16));
        if (drawing.picture().moves().all().size() == 1) {
            labels.addAt(
                    pen.say(axis.message("plot.empty.")),
                    TextStyle.SMALL,
                    muted,
                    null,
                    axis.pick(
                            LabelPlacer.Spot.startingAt(area.x() + 6, area.bottom() - 32),
                            LabelPlacer.Spot.endingAt(area.right() - 6, area.bottom() - 13)));
            return;
        }
        labels.addAt(
                pen.say("plot.now"),
                TextStyle.SMALL,
                muted,
                null,
                axis.pick(
                        LabelPlacer.Spot.startingAt(area.x() + 6, rows.start()),
                        LabelPlacer.Spot.centeredOn(rows.start(), area.bottom() - 13)));
        labels.addAt(
                pen.say(axis.message("plot.earlier.")),
                TextStyle.SMALL,
                muted,
                null,
                axis.pick(
                        LabelPlacer.Spot.startingAt(area.x() + 6, area.bottom() - 13),
                        LabelPlacer.Spot.endingAt(area.right() - 6, area.bottom() - 13)));
    }
}
