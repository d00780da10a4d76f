package hitboxlab.check.names;

import hitboxlab.geometry.Axis;
import java.util.Locale;

/** A meaning says which of a rectangle's numbers a name stands for. */
public record Meaning(Feature feature, Along along) {
    public static final Meaning WIDTH = new Meaning(Feature.SIZE, Along.X);
    public static final Meaning HEIGHT = new Meaning(Feature.SIZE, Along.Y);
    public static final Meaning SIDE = new Meaning(Feature.SIZE, Along.BOTH);

    public enum Feature {
        /** A plain x or y is the corner, or the center where that is the convention. */
        POSITION,
        SIZE,
        HALF,
        CENTER,
        /** It is the edge with the smaller number. */
        LOW,
        HIGH,
        /** It is the low edge if y grows downward, and else the high one. */
        TOP,
        BOTTOM;

        /** It counts how many half sizes lie between the low edge and this place, or else how many this size has. */
        public int halves(boolean centered, boolean yUp) {
            return switch (this) {
                case POSITION -> centered ? 1 : 0;
                case LOW -> 0;
                case CENTER, HALF -> 1;
                case HIGH, SIZE -> 2;
                case TOP -> yUp ? 2 : 0;
                case BOTTOM -> yUp ? 0 : 2;
            };
        }
    }

    public enum Along {
        X,
        Y,
        Z,
        /** One number serves as width and height. */
        BOTH
    }

    public boolean isSize() {
        return feature == Feature.SIZE || feature == Feature.HALF;
    }

    /** A size that serves both axes counts as a width. */
    public Axis axis() {
        return isOn(Axis.X) ? Axis.X : Axis.Y;
    }

    public boolean isOn(Axis axis) {
        return along == Along.BOTH || along == axis.pick(Along.X, Along.Y);
    }

    /** It gives the name that the docs and the built-in tests use. */
    public String usualName() {
        String size = along == Along.X ? "Width" : along == Along.Y ? "Height" : along == Along.Z ? "Depth" : "Size";
        String letter = along.name();
        return switch (feature) {
            case POSITION -> letter.toLowerCase(Locale.ROOT);
            case SIZE -> size.toLowerCase(Locale.ROOT);
            case HALF -> "half" + size;
            case CENTER -> "center" + letter;
            case LOW -> along == Along.X ? "left" : "min" + letter;
            case HIGH -> along == Along.X ? "right" : "max" + letter;
            case TOP -> "top";
            case BOTTOM -> "bottom";
        };
    }
}
