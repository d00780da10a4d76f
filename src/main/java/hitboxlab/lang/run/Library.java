package hitboxlab.lang.run;

import hitboxlab.lang.syntax.Program;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A game library whose rectangle type and hit test are known. */
public enum Library {
    PYGAME("pygame", "py", "pygame|colliderect|collidelist", "Rect FRect", "colliderect", Touching.MISS, Numbers.WHOLE),
    GODOT("Godot", "gd", "Rect2|\\.intersects\\(", "Rect2 Rect2i", "intersects", Touching.MISS, Numbers.ANY),
    PHASER("Phaser", "js ts", "RectangleToRectangle", "Rectangle", "RectangleToRectangle", Touching.HIT, Numbers.ANY),
    LIBGDX(
            "libGDX",
            "java",
            "badlogic|Rectangle\\b & \\.overlaps\\(",
            "Rectangle",
            "overlaps",
            Touching.MISS,
            Numbers.ANY),
    JAVAFX_NODES("JavaFX", "java", "getBoundsIn(Parent|Local)", "BoundingBox", "intersects", Touching.HIT, Numbers.ANY),
    JAVAFX("JavaFX", "java", "javafx & Rectangle2D", "Rectangle2D", "intersects", Touching.MISS, Numbers.ANY),
    AWT_2D(
            "AWT",
            "java pde",
            "Rectangle2D",
            "Rectangle2D Rectangle2DDouble Rectangle2DFloat",
            "intersects",
            Touching.MISS,
            Numbers.ANY),
    AWT(
            "AWT",
            "java pde",
            "Rectangle\\b & java\\.awt|\\.intersects\\( & \\A(?![\\s\\S]*(javafx|slick|andengine))",
            "Rectangle",
            "intersects",
            Touching.MISS,
            Numbers.WHOLE),
    UNITY_BOUNDS("Unity", "cs", "\\bBounds \\w|\\.bounds\\.", "", "Intersects", Touching.HIT, Numbers.ANY),
    UNITY("Unity", "cs", "UnityEngine|\\.Overlaps\\( & \\bRect\\b", "Rect", "Overlaps", Touching.MISS, Numbers.ANY),
    MONOGAME(
            "MonoGame",
            "cs",
            "\\bRectangle\\b|Xna & Xna|\\.Intersects\\(",
            "Rectangle",
            "Intersects",
            Touching.MISS,
            Numbers.WHOLE),
    WPF(
            "WPF",
            "cs",
            "\\bnew Rect\\b|\\bRect( +(?!in\\b)\\w|>|\\[]) & \\.IntersectsWith\\(",
            "Rect",
            "IntersectsWith",
            Touching.HIT,
            Numbers.ANY),
    DRAWING_FLOATS("System.Drawing", "cs", "RectangleF\\b", "RectangleF", "IntersectsWith", Touching.MISS, Numbers.ANY),
    /** A control's Left can be set, and a rectangle's cannot. The Bounds of a control cannot be changed in place. */
    WINDOWS_FORMS(
            "System.Drawing",
            "cs",
            "\\bBounds\\b & \\.IntersectsWith\\( & Windows\\.Forms|\\b(PictureBox|Control)\\b|\\b(Left|Top) *[-+]?=[^=>]"
                    + " & \\A(?![\\s\\S]*\\bBounds\\.(Offset|\\w+ *[-+]?=[^=]))",
            "Rectangle",
            "IntersectsWith",
            Touching.MISS,
            Numbers.WHOLE),
    DRAWING(
            "System.Drawing",
            "cs",
            "\\bRectangle\\b|\\.Bounds\\b & System\\.Drawing|\\.IntersectsWith\\(",
            "Rectangle",
            "IntersectsWith",
            Touching.MISS,
            Numbers.WHOLE),
    RAYLIB("raylib", "c cpp cs", "CheckCollisionRecs", "Rectangle", "CheckCollisionRecs", Touching.MISS, Numbers.ANY),
    SDL(
            "SDL",
            "c cpp",
            "SDL_Rect|SDL_Has",
            "SDL_Rect",
            "SDL_HasIntersection SDL_HasRectIntersection",
            Touching.MISS,
            Numbers.WHOLE),
    SFML(
            "SFML",
            "cpp",
            "sf::|FloatRect|getGlobalBounds",
            "FloatRect IntRect",
            "intersects",
            Touching.MISS,
            Numbers.ANY);

    private enum Touching {
        HIT,
        MISS
    }

    private enum Numbers {
        WHOLE,
        ANY
    }

    private final String title;
    private final String endings;
    private final String signs;
    private final String types;
    private final String tests;
    private final Touching touching;
    private final Numbers numbers;

    /** The signs are patterns with " & " between them, all of which the paste must have. */
    Library(
            String title,
            String endings,
            String signs,
            String types,
            String tests,
            Touching touching,
            Numbers numbers) {
        this.title = title;
        this.endings = " " + endings + " ";
        this.signs = signs;
        this.types = " " + types + " ";
        this.tests = " " + tests + " ";
        this.touching = touching;
        this.numbers = numbers;
    }

    /** A paste that defines a library's type itself is not using that library. */
    public static Optional<Library> evidentIn(Program program) {
        return Stream.of(values())
                .filter(library -> library.endings.contains(
                        " " + program.language().endings().get(0) + " "))
                .filter(library -> program.types().keySet().stream().noneMatch(library::hasType))
                .filter(library -> Stream.of(library.signs.split(" & "))
                        .allMatch(sign -> Pattern.compile(sign)
                                .matcher(program.withoutComments())
                                .find()))
                .findFirst();
    }

    public String title() {
        return title;
    }

    public boolean hasType(String name) {
        return !name.isEmpty() && types.contains(" " + name + " ");
    }

    public boolean hasTest(String name) {
        return tests.contains(" " + name + " ");
    }

    public boolean touchingHits() {
        return touching == Touching.HIT;
    }

    public boolean holdsWholeNumbers() {
        return numbers == Numbers.WHOLE;
    }

    /** Names that other libraries' rectangles have, and that beginners try on this one. */
    public boolean lacksField(String name) {
        return switch (this) {
            case GODOT -> name.matches("x|y|w|h|width|height|left|right|top|bottom");
            case AWT, LIBGDX -> name.matches("w|h|left|right|top|bottom");
            case DRAWING, DRAWING_FLOATS, WINDOWS_FORMS, MONOGAME -> name.matches("[a-z]+|W|H");
            case SDL -> name.matches("width|height|left|right|top|bottom");
            default -> false;
        };
    }
}
