package hitboxlab.draw;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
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
            pen.pill(line, 8, pen.colors().tint(color));
            pen.textIn(which.variable(), new Box(line.x(), line.y(), names, line.height()), Type.HEADLINE, color);
            for (int i = 0; i < COLUMNS.size(); i++) {
                Box cell = new Box(line.x() + names + i * column, line.y(), column, line.height());
                String number = Decimals.brief(scene.get(which).numbers().get(i));
                pen.textIn(
                        number,
                        cell,
                        pen.width(number, Type.HEADLINE) < column - 8 ? Type.HEADLINE : Type.BODY,
                        pen.colors().ink());
                if (which == Which.R1) {
                    pen.textIn(
                            pen.say("numbers." + COLUMNS.get(i)),
                            cell.moved(0, -row + 6),
                            Type.TITLE,
                            pen.colors().muted());
                }
            }
        }
    }

    static void onStage(Sheet sheet, Which which) {
        Rect rect = sheet.scene().get(which);
        Box box = sheet.box(which);
        Color color = sheet.colors().of(which);
        Color plate = Palette.sheer(sheet.colors().card(), 0.85);
        boolean onlyX = sheet.marks().axes().equals(Set.of(Axis.X));
        sheet.pen().bead(box.x(), box.y(), 4, color);
        sheet.labels()
                .add(
                        sheet.pen().say(onlyX ? "stage.corner.x" : "stage.corner", rect.x(), rect.y()),
                        Type.SMALL_STRONG,
                        color,
                        plate,
                        Labels.Spot.startingAt(box.x() + 5, box.y() - 14),
                        Labels.Spot.endingAt(box.x() - 6, box.y()));
        sheet.labels()
                .add(
                        sheet.pen().say(onlyX ? "stage.size.x" : "stage.size", rect.width(), rect.height()),
                        Type.SMALL_STRONG,
                        color,
                        plate,
                        Labels.Spot.centeredOn(box.centerX(), box.bottom() + 14),
                        Labels.Spot.centeredOn(box.centerX(), box.bottom() - 14));
    }
}
