package hitboxlab.games.model;

import hitboxlab.geometry.Rect;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A game object. dx and dy are how far it moved in the last tick. Without a collider, detection never sees it. */
public record Body(
        Kind kind,
        int number,
        int x,
        int y,
        int dx,
        int dy,
        @Nullable Collider collider) {
    public static final int UNIT = 16;
    public static final int FIELD_WIDTH = 160 * UNIT;
    public static final int FIELD_HEIGHT = 96 * UNIT;

    public enum Kind {
        EXPLORER,
        BLOB,
        TREASURE,
        DOOR,
        CANNON,
        LASER,
        SQUID,
        BOX
    }

    public record Collider(int width, int height) {}

    /** In whole units, at rest, with a collider the size of its picture. */
    static Body of(Kind kind, int number, int x, int y) {
        Sprite sprite = Sprite.of(kind, 0);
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
        return kind == other.kind && number == other.number;
    }

    Body moved(int byX, int byY) {
        return new Body(kind, number, x + byX, y + byY, byX, byY, collider);
    }

    Body heading(int nextDx, int nextDy) {
        return new Body(kind, number, x, y, nextDx, nextDy, collider);
    }

    Body at(int nextX, int nextY) {
        return new Body(kind, number, nextX, nextY, dx, dy, collider);
    }

    Body withoutCollider() {
        return new Body(kind, number, x, y, dx, dy, null);
    }

    /** Goes on as before, and turns round at the field's edge. */
    Body drifted() {
        return moved(
                x + dx < 0 || x + dx + width() > FIELD_WIDTH ? -dx : dx,
                y + dy < 0 || y + dy + height() > FIELD_HEIGHT ? -dy : dy);
    }

    /** Exact, because a sixteenth is a finite decimal. */
    public Rect rect() {
        return new Rect(units(x), units(y), units(width()), units(height()));
    }

    static BigDecimal units(int sixteenths) {
        return BigDecimal.valueOf(sixteenths * 625L, 4);
    }

    public Message name() {
        return Message.of("body." + Message.slug(kind), number);
    }
}
