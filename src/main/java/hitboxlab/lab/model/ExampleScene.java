package hitboxlab.lab.model;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.text.Message;
import java.math.BigDecimal;

/** Scenes worth looking at. Their sizes are unequal and not square, because equal squares hide mistakes. */
public enum ExampleScene {
    CORNER,
    INSIDE,
    CROSS,
    ONE_AXIS,
    DECIMALS;

    /** What Explore first shows: before, with four different half sizes, and small enough for r1 to go all round r2. */
    public static final Scene FIRST = new Scene(Rect.of(4, 9, 6, 8), Rect.of(13, 14, 12, 4));

    /** What the command line uses for a rectangle that is not given. Scripts rely on it. */
    public static final Scene START = new Scene(Rect.of(3, 1, 8, 10), Rect.of(15, 7, 12, 4));

    public Scene scene() {
        return switch (this) {
            case CORNER -> new Scene(Rect.of(7, 1, 8, 6), Rect.of(15, 7, 12, 4));
            case INSIDE -> new Scene(Rect.of(12, 4, 6, 4), Rect.of(10, 1, 16, 10));
            case CROSS -> new Scene(Rect.of(14, 1, 4, 10), Rect.of(10, 4, 16, 2));
            case ONE_AXIS -> new Scene(Rect.of(11, 1, 8, 2), Rect.of(15, 6, 12, 6));
            case DECIMALS -> new Scene(tenths(2, 0, 7, 10), tenths(9, 4, 5, 6));
        };
    }

    public Message title() {
        return Message.of("example." + Message.slug(this));
    }

    private static Rect tenths(int x, int y, int width, int height) {
        return new Rect(
                BigDecimal.valueOf(x, 1),
                BigDecimal.valueOf(y, 1),
                BigDecimal.valueOf(width, 1),
                BigDecimal.valueOf(height, 1));
    }
}
