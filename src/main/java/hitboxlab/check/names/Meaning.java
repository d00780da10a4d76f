package hitboxlab.check.names;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A meaning says which of a rectangle's numbers a name stands for. */
public record Meaning(Feature feature, Along along) {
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
        BOTTOM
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

    /** It is written out, like {@link Rect#equals}, to keep the window's start quick. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Meaning meaning && feature == meaning.feature && along == meaning.along;
    }

    @Override
    public int hashCode() {
        return 31 * feature.hashCode() + along.hashCode();
    }
}
