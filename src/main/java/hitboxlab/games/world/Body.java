package hitboxlab.games.world;

import hitboxlab.geometry.Rect;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A game object. dx and dy are how far it moved in the last tick. Without a collider, detection never sees it. A body that a learner's code has placed may lie between two sixteenths, and then has its exact box too. */
public record Body(
        BodyKind kind,
        int number,
        int x,
        int y,
        int dx,
        int dy,
        @Nullable Collider collider,
        @Nullable Rect exact) {
    /** Positions and sizes are in sixteenths of a unit. */
    public static final int UNIT = 16;

    public static final int FIELD_WIDTH = 160 * UNIT;
    public static final int FIELD_HEIGHT = 96 * UNIT;

    public record Collider(int width, int height) {}

    public Body(BodyKind kind, int number, int x, int y, int dx, int dy, @Nullable Collider collider) {
        this(kind, number, x, y, dx, dy, collider, null);
    }

    public static Body exactly(BodyKind kind, int number, Rect box) {
        return new Body(
                kind,
                number,
                sixteenths(box.x()),
                sixteenths(box.y()),
                0,
                0,
                new Collider(sixteenths(box.width()), sixteenths(box.height())),
                box);
    }

    private static int sixteenths(BigDecimal units) {
        return (int) Math.rint(units.doubleValue() * UNIT);
    }

    /** The place is in whole units. The body is at rest, with a collider the size of its picture. */
    public static Body of(BodyKind kind, int number, int x, int y) {
        Sprite sprite = kind.picture(0);
        return new Body(
                kind, number, x * UNIT, y * UNIT, 0, 0, new Collider(sprite.width() * UNIT, sprite.height() * UNIT));
    }

    public int width() {
        return collider == null ? 0 : collider.width;
    }

    public int height() {
        return collider == null ? 0 : collider.height;
    }

    public boolean isSameAs(Body other) {
        return kind.equals(other.kind) && number == other.number;
    }

    /** The wider of the gaps along x and y. It is negative if they overlap. */
    public int gapTo(Body other) {
        return Math.max(
                Math.max(x - other.x - other.width(), other.x - x - width()),
                Math.max(y - other.y - other.height(), other.y - y - height()));
    }

    public Body moved(int byX, int byY) {
        return new Body(kind, number, x + byX, y + byY, byX, byY, collider);
    }

    public Body heading(int nextDx, int nextDy) {
        return new Body(kind, number, x, y, nextDx, nextDy, collider);
    }

    public Body at(int nextX, int nextY) {
        return new Body(kind, number, nextX, nextY, dx, dy, collider);
    }

    public Body withoutCollider() {
        return new Body(kind, number, x, y, dx, dy, null);
    }

    /** Goes on as before, and turns round at the field's edge. */
    public Body drifted() {
        return moved(
                x + dx < 0 || x + dx + width() > FIELD_WIDTH ? -dx : dx,
                y + dy < 0 || y + dy + height() > FIELD_HEIGHT ? -dy : dy);
    }

    /** The box is exact, because a sixteenth is a finite decimal. */
    public Rect rect() {
        return exact != null ? exact : new Rect(units(x), units(y), units(width()), units(height()));
    }

    /** Gives its box as it was a tick ago. */
    public Rect rectBefore() {
        return moved(-dx, -dy).rect();
    }

    public static BigDecimal units(int sixteenths) {
        return BigDecimal.valueOf(sixteenths * 625L, 4);
    }

    public Message name() {
        return kind.name(number);
    }
}
