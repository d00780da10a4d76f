package hitboxlab.check;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a rectangle's plain numbers mean. Where y grows upward, "top" is the greater edge, and a corner may be the top
 * one or the bottom one.
 */
public record Convention(Box box, YAxis yAxis, boolean cornerIsGreaterY) {
    public static final Convention USUAL = new Convention(Box.CORNER_SIZE, YAxis.DOWN, false);

    public static final Convention CENTERED = new Convention(Box.CENTER_SIZE, YAxis.DOWN, false);

    private static final Pattern Y_UP = Pattern.compile("UnityEngine|badlogic|cocos|import (arcade|turtle)");

    public enum Box {
        CORNER_SIZE,
        CENTER_SIZE,
        TWO_CORNERS
    }

    public enum YAxis {
        DOWN,
        UP
    }

    /** The nearer to the usual one, the earlier. */
    public static List<Convention> all() {
        List<Convention> all = new ArrayList<>();
        for (Box box : Box.values()) {
            all.add(new Convention(box, YAxis.DOWN, false));
        }
        for (Box box : Box.values()) {
            all.add(new Convention(box, YAxis.UP, false));
            if (box != Box.CENTER_SIZE) {
                all.add(new Convention(box, YAxis.UP, true));
            }
        }
        return all;
    }

    public static boolean hintsAtYUp(String source) {
        return Y_UP.matcher(source).find();
    }
}
