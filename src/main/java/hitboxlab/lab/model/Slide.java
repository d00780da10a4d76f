package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * r1 on its way to a case. The picture moves smoothly, but the plots record only a few round positions,
 * and the same ones however many frames the machine managed to draw.
 */
public record Slide(Scene from, Scene to) {
    private static final int MOST_STOPS = 16;

    /** Progress runs from 0 to 1. */
    Scene at(double progress) {
        return between(progress, Math.min(Decimals.MOST_PLACES, places() + 1));
    }

    List<Scene> stopsUpTo(double progress) {
        List<Scene> stops = new ArrayList<>();
        int count = length().movePointRight(places())
                .min(BigDecimal.valueOf(MOST_STOPS))
                .intValue();
        for (int stop = 1; stop < count && stop <= progress * count; stop++) {
            stops.add(between((double) stop / count, places()));
        }
        if (progress >= 1) {
            stops.add(to);
        }
        return stops;
    }

    private Scene between(double progress, int places) {
        if (progress >= 1) {
            return to;
        }
        Rect r1 = from.r1();
        for (Axis axis : Axis.values()) {
            BigDecimal travelled = travel(axis).multiply(BigDecimal.valueOf(progress));
            BigDecimal rounded = travelled.setScale(places, RoundingMode.HALF_UP);
            r1 = r1.moved(axis, rounded.abs().compareTo(travel(axis).abs()) > 0 ? travel(axis) : rounded);
        }
        return from.with(Which.R1, r1);
    }

    /** Whole units, or the first digit of a slide that is shorter than one. */
    private int places() {
        BigDecimal length = length();
        return length.signum() == 0 ? 0 : Math.max(0, length.scale() - length.precision() + 1);
    }

    private BigDecimal length() {
        return travel(Axis.X).abs().max(travel(Axis.Y).abs());
    }

    private BigDecimal travel(Axis axis) {
        return to.r1().position(axis).subtract(from.r1().position(axis));
    }
}
