package hitboxlab.draw;

import static java.util.Objects.requireNonNull;

import java.awt.Font;
import java.util.EnumMap;
import java.util.Map;

/** A font for each kind of lettering. */
public final class Fonts {
    private final Map<Type, Font> sized = new EnumMap<>(Type.class);

    public Fonts(Font regular, Font strong, Font code) {
        for (Type type : Type.values()) {
            Font face = switch (type) {
                case SMALL, BODY -> regular;
                case SMALL_STRONG, STRONG, TITLE, HEADLINE -> strong;
                case CODE, CODE_LARGE -> code;
            };
            sized.put(type, face.deriveFont(type.size));
        }
    }

    public Font of(Type type) {
        return requireNonNull(sized.get(type));
    }
}
