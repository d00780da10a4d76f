package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.text.Message;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/**
 * What real libraries answer. The two in the JDK are called; each of the others is a model of the version named,
 * made of four traits. The checker takes a library's numbers and its rule for touching from here too.
 */
public enum Engine {
    AWT_RECTANGLE(NumberKind.INT, Touching.MISS, Empty.NEVER_HITS, Negative.NEVER_HITS),
    AWT_RECTANGLE2D(NumberKind.DOUBLE, Touching.MISS, Empty.NEVER_HITS, Negative.NEVER_HITS),
    JAVAFX(NumberKind.DOUBLE, Touching.MISS, Empty.AS_IT_COMES, Negative.THROWS),
    LIBGDX(NumberKind.FLOAT, Touching.MISS, Empty.AS_IT_COMES, Negative.UNCHECKED),
    DYN4J(NumberKind.DOUBLE, Touching.HIT, Empty.AS_IT_COMES, Negative.THROWS),
    PIXI(NumberKind.DOUBLE, Touching.MISS, Empty.NO_SHARED_LENGTH, Negative.NEVER_HITS),
    PHASER_INTERSECTS(NumberKind.DOUBLE, Touching.HIT, Empty.NEVER_HITS, Negative.NEVER_HITS),
    PHASER_OVERLAPS(NumberKind.DOUBLE, Touching.MISS, Empty.AS_IT_COMES, Negative.UNCHECKED),
    THREE(NumberKind.DOUBLE, Touching.HIT, Empty.AS_IT_COMES, Negative.UNCHECKED),
    PYGAME(NumberKind.INT, Touching.MISS, Empty.NEVER_HITS, Negative.FLIPS),
    SDL2(NumberKind.INT, Touching.MISS, Empty.NO_SHARED_LENGTH, Negative.NEVER_HITS),
    GODOT3(NumberKind.FLOAT, Touching.MISS, Empty.AS_IT_COMES, Negative.UNCHECKED),

    // The rest are not compared, because only their numbers and their rule for touching are known.
    JAVAFX_BOUNDS(NumberKind.DOUBLE, Touching.HIT),
    UNITY_BOUNDS(NumberKind.FLOAT, Touching.HIT),
    UNITY_RECT(NumberKind.FLOAT, Touching.MISS),
    MONOGAME(NumberKind.INT, Touching.MISS),
    WPF(NumberKind.DOUBLE, Touching.HIT),
    DRAWING(NumberKind.INT, Touching.MISS),
    DRAWING_FLOATS(NumberKind.FLOAT, Touching.MISS),
    RAYLIB(NumberKind.FLOAT, Touching.MISS),
    SFML(NumberKind.FLOAT, Touching.MISS);

    /** Their order and spelling are the columns of "check --engines". */
    public static final List<Engine> COMPARED = List.copyOf(EnumSet.range(AWT_RECTANGLE, GODOT3));

    private enum Touching {
        MISS,
        HIT
    }

    private enum Empty {
        AS_IT_COMES,
        NEVER_HITS,
        /** The smaller far edge must be past the larger near one, so a size lost to rounding never hits either. */
        NO_SHARED_LENGTH
    }

    private enum Negative {
        UNCHECKED,
        NEVER_HITS,
        THROWS,
        FLIPS
    }

    private final NumberKind numbers;
    private final Touching touching;
    private final Empty empty;
    private final Negative negative;

    Engine(NumberKind numbers, Touching touching, Empty empty, Negative negative) {
        this.numbers = numbers;
        this.touching = touching;
        this.empty = empty;
        this.negative = negative;
    }

    Engine(NumberKind numbers, Touching touching) {
        this(numbers, touching, Empty.AS_IT_COMES, Negative.UNCHECKED);
    }

    public boolean touchingHits() {
        return touching == Touching.HIT;
    }

    public boolean holdsWholeNumbers() {
        return numbers.isWhole();
    }

    public boolean isCalled() {
        return this == AWT_RECTANGLE || this == AWT_RECTANGLE2D;
    }

    public Message title() {
        return Message.of("engine." + Message.slug(this));
    }

    /** The function that gives the answer, as the library spells it. Only the compared engines have one. */
    public String call() {
        return switch (this) {
            case AWT_RECTANGLE, PIXI -> "Rectangle.intersects";
            case AWT_RECTANGLE2D -> "Rectangle2D.Double.intersects";
            case JAVAFX -> "Rectangle2D.intersects";
            case LIBGDX -> "Rectangle.overlaps";
            case DYN4J -> "AABB.overlaps";
            case PHASER_INTERSECTS -> "Intersects.RectangleToRectangle";
            case PHASER_OVERLAPS -> "Rectangle.Overlaps";
            case THREE -> "Box2.intersectsBox";
            case PYGAME -> "Rect.colliderect";
            case SDL2 -> "SDL_HasIntersection";
            case GODOT3 -> "Rect2.intersects";
            default -> throw new IllegalStateException(this + " is not compared");
        };
    }

    /** Empty where the function cannot take the input. */
    public Optional<Boolean> answer(Scene scene) {
        if (numbers == NumberKind.INT && this != PYGAME && scene.places() > 0) {
            return Optional.empty();
        }
        double[] a = inOwnNumbers(scene.r1());
        double[] b = inOwnNumbers(scene.r2());
        if (this == AWT_RECTANGLE) {
            return Optional.of(new Rectangle((int) a[0], (int) a[1], (int) a[2], (int) a[3])
                    .intersects(new Rectangle((int) b[0], (int) b[1], (int) b[2], (int) b[3])));
        } else if (this == AWT_RECTANGLE2D) {
            return Optional.of(new Rectangle2D.Double(a[0], a[1], a[2], a[3]).intersects(b[0], b[1], b[2], b[3]));
        } else if (negative == Negative.THROWS && (isInverted(a) || isInverted(b))) {
            return Optional.empty();
        }
        return Optional.of(meet(a[0], a[2], b[0], b[2]) && meet(a[1], a[3], b[1], b[3]));
    }

    /** JavaFX is given sizes and dyn4j edges, so dyn4j misses a negative size that rounding swallows. */
    private boolean isInverted(double[] rect) {
        return this == DYN4J ? rect[0] + rect[2] < rect[0] || rect[1] + rect[3] < rect[1] : rect[2] < 0 || rect[3] < 0;
    }

    private double[] inOwnNumbers(Rect rect) {
        return rect.numbers().stream()
                .mapToDouble(number -> switch (numbers) {
                    case FLOAT -> number.floatValue();
                    case INT -> (int) number.doubleValue();
                    default -> number.doubleValue();
                })
                .toArray();
    }

    private boolean meet(double at1, double size1, double at2, double size2) {
        if ((empty == Empty.NEVER_HITS && (size1 == 0 || size2 == 0))
                || (negative == Negative.NEVER_HITS && (size1 < 0 || size2 < 0))) {
            return false;
        }
        double near1 = negative == Negative.FLIPS ? Math.min(at1, at1 + size1) : at1;
        double near2 = negative == Negative.FLIPS ? Math.min(at2, at2 + size2) : at2;
        double far1 = sum(near1, negative == Negative.FLIPS ? Math.abs(size1) : size1);
        double far2 = sum(near2, negative == Negative.FLIPS ? Math.abs(size2) : size2);
        if (empty == Empty.NO_SHARED_LENGTH) {
            return Math.min(far1, far2) > Math.max(near1, near2);
        }
        return touching == Touching.HIT ? far1 >= near2 && near1 <= far2 : far1 > near2 && near1 < far2;
    }

    private double sum(double a, double b) {
        return numbers == NumberKind.FLOAT ? (float) a + (float) b : a + b;
    }

    /** Why it departs from the exact center test on the flipped rectangles, if it does. */
    public Optional<Message> whyItDiffers(Scene scene) {
        Optional<Boolean> answer = answer(scene);
        if (answer.isEmpty()) {
            return Optional.of(Message.of(negative == Negative.THROWS ? "engine.why.throws" : "engine.why.whole"));
        } else if (answer.get() == (scene.contact() == Contact.OVERLAPPING)) {
            return Optional.empty();
        }
        Scene upright = new Scene(upright(scene.r1()), upright(scene.r2()));
        String why;
        if (negative != Negative.FLIPS
                && !upright.equals(scene)
                && !answer(upright).equals(answer)) {
            why = "engine.why.flip";
        } else if (touching == Touching.HIT && scene.contact() == Contact.TOUCHING) {
            why = "engine.why.touching";
        } else if (empty != Empty.AS_IT_COMES
                && (scene.r1().isEmpty() || scene.r2().isEmpty())) {
            why = "engine.why.empty";
        } else {
            why = switch (numbers) {
                case FLOAT -> "engine.why.float";
                case INT -> "engine.why.int";
                default -> "engine.why.double";
            };
        }
        return Optional.of(Message.of(why));
    }

    private static Rect upright(Rect rect) {
        return new Rect(
                rect.span(Axis.X).low(),
                rect.span(Axis.Y).low(),
                rect.width().abs(),
                rect.height().abs());
    }
}
