package hitboxlab.paint;

import hitboxlab.geometry.Contact;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** Small pictures drawn in code, so that they are sharp at any size. */
public final class Glyphs {
    private Glyphs() {}

    /** Two boxes apart, edge to edge, or overlapping: the case, told without color. Best at 2 by 1. */
    public static void contact(Pen pen, Box box, Contact contact, Color color) {
        double width = box.width() * 0.4;
        double height = box.height() * 0.74;
        double gap = box.width()
                * switch (contact) {
                    case APART -> 0.2;
                    case TOUCHING -> 0;
                    case OVERLAPPING -> -0.2;
                };
        Box first = new Box(box.centerX() - gap / 2 - width, box.y(), width, height);
        Box second = new Box(box.centerX() + gap / 2, box.bottom() - height, width, height);
        double weight = box.height() < 20 ? 1.3 : 2;
        if (contact == Contact.OVERLAPPING) {
            pen.fill(second.clippedTo(first), color);
        }
        pen.frame(first, weight, color);
        pen.frame(second, weight, color);
    }

    /** The program's icon. */
    public static BufferedImage icon(int size, Appearance appearance) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.scale(size / 32.0, size / 32.0);
        Pen pen = new Pen(g, appearance);
        Box first = new Box(1, 2, 19, 20);
        Box second = new Box(11, 13, 20, 17);
        pen.roundedBox(first, 3, appearance.colors().r1());
        pen.roundedBox(second, 3, appearance.colors().r2());
        pen.fill(second.clippedTo(first), Color.WHITE);
        g.dispose();
        return image;
    }

    /** A tick or a cross. */
    public static void mark(Pen pen, Box box, boolean tick, Color color) {
        Path2D path = new Path2D.Double();
        if (tick) {
            path.moveTo(box.x() - 1, box.centerY() + 1);
            path.lineTo(box.x() + box.width() * 0.35, box.bottom());
            path.lineTo(box.right() + 1, box.y());
        } else {
            path.moveTo(box.x(), box.y());
            path.lineTo(box.right(), box.bottom());
            path.moveTo(box.right(), box.y());
            path.lineTo(box.x(), box.bottom());
        }
        pen.stroke(path, 2, color);
    }
}
