package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Decimals;
import java.awt.Color;
import java.util.List;
import java.util.Set;

/** The eight numbers: on the rectangles themselves, or alone in a table as a program has them. */
public final class NumbersPainter {
    private static final List<String> COLUMNS = List.of("x", "y", "width", "height");

    private NumbersPainter() {}

    public static void table(Pen pen, Box area, Scene scene) {
        Box table = Box.around(
                area.centerX(), area.centerY(), Math.min(area.width() - 24, 560), Math.min(area.height() - 8, 150));
        double row = table.height() / 3;
        double names = 50;
        double column = (table.width() - names) / COLUMNS.size();
        for (Which which : Which.values()) {
            Color color = pen.colors().of(which);
            Box line = new Box(table.x(), table.y() + which.number() * row, table.width(), row - 4);
            pen.roundedBox(line, 8, pen.colors().tint(color));
            pen.textIn(which.variable(), new Box(line.x(), line.y(), names, line.height()), TextStyle.HEADLINE, color);
            for (int i = 0; i < COLUMNS.size(); i++) {
                Box cell = new Box(line.x() + names + i * column, line.y(), column, line.height());
                String number = Decimals.brief(scene.get(which).numbers().get(i));
                pen.textIn(
                        number,
                        cell,
                        pen.width(number, TextStyle.HEADLINE) < column - 8 ? TextStyle.HEADLINE : TextStyle.BODY,
                        pen.colors().ink());
                if (which == Which.R1) {
                    pen.textIn(
                            pen.say("numbers." + COLUMNS.get(i)),
                            cell.moved(0, -row + 6),
                            TextStyle.TITLE,
                            pen.colors().muted());
                }
            }
        }
    }

    static void onStage(Drawing drawing, Which which) {
        Rect rect = drawing.scene().get(which);
        Box box = drawing.box(which);
        Color color = drawing.colors().of(which);
        Color plate = Palette.translucent(drawing.colors().card(), 0.85);
        boolean onlyX = drawing.marks().axes().equals(Set.of(Axis.X));
        drawing.pen().rimmedDot(box.x(), box.y(), 4, color);
        drawing.labels()
                .add(
                        drawing.pen().say(onlyX ? "stage.corner.x" : "stage.corner", rect.x(), rect.y()),
                        TextStyle.SMALL_STRONG,
                        color,
                        plate,
                        LabelPlacer.Spot.startingAt(box.x() + 5, box.y() - 14),
                        LabelPlacer.Spot.endingAt(box.x() - 6, box.y()));
        drawing.labels()
                .add(
                        drawing.pen().say(onlyX ? "stage.size.x" : "stage.size", rect.width(), rect.height()),
                        TextStyle.SMALL_STRONG,
                        color,
                        plate,
                        LabelPlacer.Spot.centeredOn(box.centerX(), box.bottom() + 14),
                        LabelPlacer.Spot.centeredOn(box.centerX(), box.bottom() - 14));
    }
}
