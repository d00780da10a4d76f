package hitboxlab.shell.view;

import hitboxlab.paint.Box;
import java.awt.Dimension;
import java.awt.Rectangle;

/** How large the interface is drawn for a window of a given size. Sizes are in the system's own pixels. */
final class InterfaceScale {
    /** A narrower window scrolls sideways. It leaves room for borders and a scroll bar in 800 pixels. */
    static final int LEAST_WIDTH = 772;

    static final Dimension SMALLEST_PRESENTED = new Dimension(610, 430);

    /** Makes the smallest lettering, which is 12, a little over 20 pixels. */
    private static final float READABLE_FROM_THE_BACK = 1.67f;

    private static final Dimension COMFORTABLE = new Dimension(1400, 780);

    private InterfaceScale() {}

    /**
     * Grows in quarter steps on a large screen. It goes below 1 only on a high-density screen, where the text then
     * stays legible.
     */
    static float forWindow(Dimension size, double pixelDensity) {
        double roomy = Math.min(size.getWidth() / COMFORTABLE.width, size.getHeight() / COMFORTABLE.height);
        if (roomy >= 1) {
            return (float) Math.floor(roomy * 4) / 4;
        }
        double tight = Math.min(size.getWidth() / 1010, size.getHeight() / 660);
        return (float) Math.min(1, Math.max(Math.max(0.7, 1 / pixelDensity), Math.floor(tight * 20) / 20));
    }

    /** A new window is centered, and inside the screen. */
    static Rectangle openingBounds(Rectangle screen) {
        int width = Math.min(screen.width, Math.max(1280, screen.width * 4 / 5));
        int height = Math.min(screen.height, Math.max(780, screen.height * 4 / 5));
        return new Rectangle(
                screen.x + (screen.width - width) / 2, screen.y + (screen.height - height) / 2, width, height);
    }

    /** The scale is never so large that the window would scroll, because a clicker cannot scroll. */
    static float forPresenting(Dimension size, double pixelDensity, float scale) {
        double fit = Math.min(
                size.getWidth() / (SMALLEST_PRESENTED.width + 3), size.getHeight() / (SMALLEST_PRESENTED.height + 1));
        return (float) Math.max(
                Math.min(fit, READABLE_FROM_THE_BACK / pixelDensity), Math.floor(fit * 100) / 100 * Math.min(1, scale));
    }

    static Rectangle inside(Rectangle screen, Rectangle wanted) {
        Box box = new Box(
                        wanted.x,
                        wanted.y,
                        Math.min(wanted.width, screen.width),
                        Math.min(wanted.height, screen.height))
                .movedInto(new Box(screen.x, screen.y, screen.width, screen.height));
        return new Rectangle((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height());
    }
}
