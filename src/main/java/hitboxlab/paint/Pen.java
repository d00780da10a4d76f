package hitboxlab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.text.Message;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/**
 * The few strokes that all painters share. Upright lines and fills are snapped to device pixels and drawn
 * without antialiasing, which keeps them crisp at any scale and is several times faster.
 */
public final class Pen {
    private static final double DASH = 4;
    private static final String ELLIPSIS = "…";

    private final Graphics2D g;
    private final Appearance appearance;
    private final double density;

    public Pen(Graphics2D g, Appearance appearance) {
        this.g = g;
        this.appearance = appearance;
        density = g.getTransform().getScaleX();
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        // Text is then as wide at every scale, so what was measured to fit does fit.
        g.setRenderingHint(
                RenderingHints.KEY_FRACTIONALMETRICS,
                density == 1 ? RenderingHints.VALUE_FRACTIONALMETRICS_OFF : RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    /** A pen that draws nowhere, for measuring text as it will be at a scale. */
    public static Pen measuring(Appearance appearance, double scale) {
        Graphics2D g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        g.scale(scale, scale);
        return new Pen(g, appearance);
    }

    /** A pen on the same picture, which from now on is drawn larger or smaller. */
    public Pen scaled(double factor) {
        g.scale(factor, factor);
        return new Pen(g, appearance);
    }

    public Palette colors() {
        return appearance.colors();
    }

    public String say(String key, Object... args) {
        return appearance.words().say(key, args);
    }

    public String say(Message message) {
        return appearance.words().say(message);
    }

    public void within(Box clip, Runnable painting) {
        Shape before = g.getClip();
        g.clip(snapped(clip));
        painting.run();
        g.setClip(before);
    }

    public void fill(Box box, Color color) {
        g.setColor(color);
        Rectangle2D r = snapped(box);
        if (density == 1) {
            g.fillRect((int) r.getX(), (int) r.getY(), (int) r.getWidth(), (int) r.getHeight());
        } else {
            g.fill(r);
        }
    }

    private Rectangle2D snapped(Box box) {
        double x = Math.round(box.x() * density);
        double y = Math.round(box.y() * density);
        double width = Math.max(1, Math.round(box.right() * density) - x);
        double height = Math.max(1, Math.round(box.bottom() * density) - y);
        return new Rectangle2D.Double(x / density, y / density, width / density, height / density);
    }

    /** A line that runs along the axis. */
    public void line(Axis axis, double from, double to, double at, double weight, Color color) {
        double even = Math.max(1, Math.round(weight * density)) / density;
        fill(Box.spanning(axis, from, to, at - even / 2, at + even / 2), color);
    }

    public void dashes(Axis axis, double from, double to, double at, Color color) {
        double end = Math.max(from, to);
        for (double start = Math.min(from, to); start < end; start += 2 * DASH) {
            line(axis, start, Math.min(end, start + DASH), at, 1, color);
        }
    }

    public void frame(Box box, double weight, Color color) {
        for (Axis axis : Axis.values()) {
            double from = box.low(axis) - weight / 2;
            double to = box.high(axis) + weight / 2;
            line(axis, from, to, box.low(axis.other()), weight, color);
            line(axis, from, to, box.high(axis.other()), weight, color);
        }
    }

    /** A measuring line with a tick across each end. */
    public void bracket(Axis axis, double from, double to, double at, Color color) {
        line(axis, from, to, at, 2, color);
        line(axis.other(), at - 5, at + 5, from, 2, color);
        line(axis.other(), at - 5, at + 5, to, 2, color);
    }

    public void roundedBox(Box box, double radius, Color color) {
        Rectangle2D r = snapped(box);
        solid(
                new RoundRectangle2D.Double(r.getX(), r.getY(), r.getWidth(), r.getHeight(), 2 * radius, 2 * radius),
                color);
    }

    public void dot(double x, double y, double radius, Color color) {
        solid(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius), color);
    }

    /** A dot with a rim in the card's color, so that it stands out from what it lies on. */
    public void rimmedDot(double x, double y, double radius, Color color) {
        dot(x, y, radius + 1.5, colors().card());
        dot(x, y, radius, color);
    }

    public void solid(Shape shape, Color color) {
        g.setColor(color);
        smooth(true);
        g.fill(shape);
        smooth(false);
    }

    public void stroke(Shape shape, double weight, Color color) {
        g.setColor(color);
        g.setStroke(new BasicStroke((float) weight, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        smooth(true);
        g.draw(shape);
        smooth(false);
    }

    private void smooth(boolean on) {
        g.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                on ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    public void arrow(Axis axis, double from, double to, double at, Color color) {
        double neck = to - Math.signum(to - from) * Math.min(10, Math.abs(to - from));
        line(axis, from, neck, at, 3, color);
        Path2D head = new Path2D.Double();
        head.moveTo(axis.pick(to, at), axis.pick(at, to));
        head.lineTo(axis.pick(neck, at - 6), axis.pick(at - 6, neck));
        head.lineTo(axis.pick(neck, at + 6), axis.pick(at + 6, neck));
        solid(head, color);
    }

    public double width(String text, TextStyle style) {
        return g.getFontMetrics(appearance.fonts().of(style, text)).stringWidth(text);
    }

    /** Starts at x, is centered on middleY, and returns the x at which it ends. */
    public double text(String text, double x, double middleY, TextStyle style, Color color) {
        g.setFont(appearance.fonts().of(style, text));
        g.setColor(color);
        g.drawString(drawable(text), (float) x, (float) (middleY + style.size * 0.36));
        return x + width(text, style);
    }

    /** Returns the x at which it starts. */
    public double textEndingAt(String text, double right, double middleY, TextStyle style, Color color) {
        double x = right - width(text, style);
        text(text, x, middleY, style, color);
        return x;
    }

    public void textIn(String text, Box box, TextStyle style, Color color) {
        text(text, box.centerX() - width(text, style) / 2, box.centerY(), style, color);
    }

    /** The text, or as much of it as fits. */
    public String fitted(String text, TextStyle style, double room) {
        if (width(text, style) <= room) {
            return text;
        }
        return text.substring(0, LineBreaks.fitting(text, room, start -> width(start + ELLIPSIS, style))) + ELLIPSIS;
    }

    public List<String> wrapped(String text, TextStyle style, double room) {
        return LineBreaks.wrap(text, room, line -> width(line, style));
    }

    public double height(String text, TextStyle style, double room) {
        return wrapped(text, style, room).size() * style.lineHeight();
    }

    /** Wraps the text from the top of the box, and returns the y below its last line. */
    public double paragraph(String text, Box box, TextStyle style, Color color) {
        double y = box.y();
        for (String line : wrapped(text, style, box.width())) {
            text(line, box.x(), y + style.lineHeight() / 2, style, color);
            y += style.lineHeight();
        }
        return y;
    }

    /** Letters that the bundled font lacks must come from one of the system's fonts. */
    public boolean hasOwnFontFor(String text, TextStyle style) {
        return appearance.fonts().of(style, text).equals(appearance.fonts().of(style, ""));
    }

    /** Says whether the box meets the part of the picture that is being repainted. */
    public boolean reaches(Box box) {
        return g.hitClip((int) box.x(), (int) box.y(), (int) box.width() + 2, (int) box.height() + 2);
    }

    /** A control character has no glyph, and an SVG that held one could not be opened. */
    private static String drawable(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) >= '\uFFFE') {
                return text.replaceAll("[\\p{Cntrl}\uFFFE\uFFFF]", " ");
            }
        }
        return text;
    }
}
