package hitboxlab.lab.model;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.text.Message;
import java.math.BigDecimal;

/** Scenes worth looking at. Their sizes are unequal and not square, because equal squares hide mistakes. */
public enum ExampleScene {
    CORNER,
    INSIDE,
    CROSS,
    ONE_AXIS,
    DECIMALS;

    /** Before, with four different half sizes. */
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

    /** A trip of r1 that comes in from above, touches r2, crosses it, and ends at the starting scene. */
    public static MoveHistory tour() {
        int[][] corners = {{1, -5}, {7, 1}, {13, 7}, {20, 7}, {14, 1}, {3, 1}};
        MoveHistory moves = MoveHistory.startingAt(startWithR1At(corners[0]));
        for (int[] corner : corners) {
            moves = moves.thenAll(new Slide(moves.scene(), startWithR1At(corner)).stopsUpTo(1));
        }
        return moves.then(START);
    }

    private static Scene startWithR1At(int[] corner) {
        Rect r1 = START.r1();
        return START.with(
                Which.R1,
                new Rect(BigDecimal.valueOf(corner[0]), BigDecimal.valueOf(corner[1]), r1.width(), r1.height()));
    }

    private static Rect tenths(int x, int y, int width, int height) {
        return new Rect(
                BigDecimal.valueOf(x, 1),
                BigDecimal.valueOf(y, 1),
                BigDecimal.valueOf(width, 1),
                BigDecimal.valueOf(height, 1));
    }
}
