package hitboxlab.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A smooth dot, kept as an image. The screen copies an image many times faster than it smooths a new circle, and a
 * full plot has dozens of dots. The radius is in device pixels.
 */
record DotImage(double radius, Color color) {
    /** Painters use a few fixed sizes in the palette's colors, so this stays small. */
    private static final Map<DotImage, BufferedImage> IMAGES = new ConcurrentHashMap<>();

    /** A square with an even side and the dot at its center. */
    BufferedImage image() {
        return IMAGES.computeIfAbsent(this, DotImage::draw);
    }

    private BufferedImage draw() {
        int center = (int) Math.ceil(radius);
        BufferedImage image = new BufferedImage(2 * center, 2 * center, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setColor(color);
        g.fill(new Ellipse2D.Double(center - radius, center - radius, 2 * radius, 2 * radius));
        g.dispose();
        return image;
    }
}
