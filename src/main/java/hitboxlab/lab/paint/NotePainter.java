package hitboxlab.lab.paint;

import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;

/** Short remarks laid over the top of a picture. */
public final class NotePainter {
    private NotePainter() {}

    public static List<Box> plates(Pen pen, Box area, List<Message> notes) {
        List<Box> plates = new ArrayList<>();
        double y = area.y() + 6;
        for (Message note : notes) {
            String text = pen.say(note);
            double width = Math.min(pen.width(text, TextStyle.SMALL) + 1, area.width() - 36);
            Box plate = new Box(area.right() - width - 26, y, width + 20, pen.height(text, TextStyle.SMALL, width) + 6);
            plates.add(plate);
            y = plate.bottom() + 4;
        }
        return plates;
    }

    public static void paint(Pen pen, List<Box> plates, List<Message> notes) {
        for (int i = 0; i < notes.size(); i++) {
            Box plate = plates.get(i);
            String text = pen.say(notes.get(i));
            pen.roundedBox(plate, 6, pen.colors().ink());
            pen.paragraph(
                    text,
                    plate.inset(10, 3, 10, 3),
                    TextStyle.SMALL,
                    pen.colors().card());
        }
    }

    /** Where a call-out goes: above a rectangle, inside the picture and clear of its rulers. */
    public static Box calloutPlate(Pen pen, Box area, Box rectangle, Message words) {
        double width = pen.width(pen.say(words), TextStyle.STRONG) + 24;
        return Box.around(rectangle.centerX(), rectangle.y() - 32, width, 28).movedInto(area.inset(28, 22, 4, 4));
    }

    /** A speech bubble in r1's color that points down at x. */
    public static void callout(Pen pen, Box plate, double x, Message words) {
        Path2D tail = new Path2D.Double();
        tail.moveTo(x - 7, plate.bottom() - 1);
        tail.lineTo(x + 7, plate.bottom() - 1);
        tail.lineTo(x, plate.bottom() + 9);
        pen.solid(tail, pen.colors().r1());
        pen.roundedBox(plate, 8, pen.colors().r1());
        pen.textIn(pen.say(words), plate, TextStyle.STRONG, pen.colors().card());
    }
}
