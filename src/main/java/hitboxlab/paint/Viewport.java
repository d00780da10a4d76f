package hitboxlab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/**
 * Converts between units and pixels. The origin is exact, so a tiny rectangle far from zero is still drawn
 * true; left and top are the units at pixel 0, and scale is pixels per unit.
 */
public record Viewport(BigDecimal left, BigDecimal top, double scale) {
    /** Pixels per unit. Fitting stops here unless the scene has fractions, so that drags stay in whole units. */
    private static final double CLOSEST_WHOLE = 72;

    private static final double SMALLEST_CELL = 5;
    private static final double LARGEST_WHOLE_CELL = 120;
    private static final double FAR_OFF = 20_000;
    private static final double MIN_SCALE = 1e-8;
    private static final double MAX_SCALE = 1e41;

    /** Centers a stretch of the plane in a box, as large as fits but no larger than maxScale. */
    public static Viewport fitting(Interval xs, Interval ys, Box box, double maxScale) {
        double scale = Math.min(
                Math.max(1, box.width()) / xs.size().doubleValue(),
                Math.max(1, box.height()) / ys.size().doubleValue());
        scale = Math.min(scale, maxScale);
        // A whole number of pixels per unit keeps the grid's cells all the same size.
        scale = scale >= 2 * SMALLEST_CELL ? Math.floor(scale) : scale;
        return new Viewport(xs.center(), ys.center(), Math.min(scale, MAX_SCALE)).panned(box.centerX(), box.centerY());
    }

    public double pixel(Axis axis, BigDecimal units) {
        double pixel = units.subtract(axis.pick(left, top)).doubleValue() * scale;
        return Math.max(-FAR_OFF, Math.min(FAR_OFF, pixel));
    }

    public BigDecimal unitsAt(Axis axis, double pixel) {
        return axis.pick(left, top).add(length(pixel));
    }

    public BigDecimal length(double pixels) {
        return new BigDecimal(pixels / scale, new MathContext(7));
    }

    public Box box(Rect rect) {
        return box(rect.span(Axis.X), rect.span(Axis.Y));
    }

    public Box box(Interval xs, Interval ys) {
        return Box.spanning(
                Axis.X,
                pixel(Axis.X, xs.low()),
                pixel(Axis.X, xs.high()),
                pixel(Axis.Y, ys.low()),
                pixel(Axis.Y, ys.high()));
    }

    public Box box(Scene scene) {
        return box(scene.along(Axis.X).union(), scene.along(Axis.Y).union());
    }

    public Viewport panned(double dx, double dy) {
        return new Viewport(unitsAt(Axis.X, -dx), unitsAt(Axis.Y, -dy), scale);
    }

    /** The point under the given pixel stays where it is. */
    public Viewport zoomed(double factor, double x, double y) {
        double next = Math.max(MIN_SCALE, Math.min(MAX_SCALE, scale * factor));
        return new Viewport(unitsAt(Axis.X, x), unitsAt(Axis.Y, y), next).panned(x, y);
    }

    /** A cell of the grid, which is also a step of a drag: 1 wherever a hand can manage it. */
    public BigDecimal gridStep() {

        if (scale < LARGEST_WHOLE_CELL) {
            return roundStep(SMALLEST_CELL).max(BigDecimal.ONE);
        }
        int places = (int) Math.log10(scale / LARGEST_WHOLE_CELL) + 1;
        return BigDecimal.ONE.movePointLeft(Math.min(places, Decimals.MOST_PLACES));
    }

    /** The smallest of 1, 2, 5, 10 and so on, down into fractions, that is at least this many pixels. */
    public BigDecimal roundStep(double pixels) {
        int power = (int) Math.floor(Math.log10(pixels / scale));
        double leading = pixels / scale / Math.pow(10, power);
        for (int digit : new int[] {1, 2, 5}) {
            if (leading <= digit) {
                return BigDecimal.valueOf(digit, -power);
            }
        }
        return BigDecimal.valueOf(10, -power);
    }

    /** Shows every one of the scenes in the box. */
    public static Viewport showing(List<Scene> scenes, Box room) {
        Interval xs = scenes.get(0).along(Axis.X).union();
        Interval ys = scenes.get(0).along(Axis.Y).union();
        int places = 0;
        for (Scene scene : scenes) {
            xs = xs.union(scene.along(Axis.X).union());
            ys = ys.union(scene.along(Axis.Y).union());
            places = Math.max(places, scene.places());
        }
        return fitting(xs, ys, room, CLOSEST_WHOLE * Math.pow(10, places));
    }
}
