package hitboxlab.check.names;

import hitboxlab.check.names.Meaning.Along;
import hitboxlab.check.names.Meaning.Feature;
import hitboxlab.geometry.Axis;
import hitboxlab.lang.syntax.Identifiers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The vocabulary has the words for a rectangle's numbers and points. All are in lower case, with no underscores. */
public final class Vocabulary {
    /** A point is a word for a pair of numbers, such as "size" or "topleft". */
    public record Point(Meaning.Feature onX, Meaning.Feature onY) {
        public Meaning along(Meaning.Along along) {
            return new Meaning(along == Meaning.Along.Y ? onY : onX, along);
        }

        public boolean isSize() {
            return along(Meaning.Along.X).isSize();
        }
    }

    /** A word can have several meanings, the likeliest first: x1 is a left edge beside x2, and a right one beside x0. */
    static final Map<String, List<Meaning>> NUMBERS = new LinkedHashMap<>();

    static final Map<String, Point> POINTS = new LinkedHashMap<>();
    private static final String MOTION = "(?:d|v|vel|velo|velocity|speed|spd|delta|move|change|速度)";
    private static final Pattern VELOCITY = Pattern.compile(MOTION + "|motion|movement");
    private static final Pattern VELOCITY_ALONG_X = Pattern.compile(MOTION + "x|x" + MOTION + "|h(?:sp|spd|speed)");
    private static final Pattern VELOCITY_ALONG_Y = Pattern.compile(MOTION + "y|y" + MOTION + "|v(?:sp|spd|speed)");
    private static final Set<String> DOUBTFUL =
            Set.of(("l r t b c up down col column row length len scale localscale origin start begin from to "
                            + "low high side sidelength diameter radius raio radio rayon half tl lt ul br rb lr tr rt ur bl lb ll")
                    .split(" "));

    static {
        points(
                "position pos location loc coords coord coordinates origin globalposition",
                Feature.POSITION,
                Feature.POSITION);
        points("size dimensions dimension dims dim scale localscale length len", Feature.SIZE, Feature.SIZE);
        points(
                "extents extent halfextents halfextent halfsize halfdimensions halfdim halves half",
                Feature.HALF,
                Feature.HALF);
        points("center centre middle mid c", Feature.CENTER, Feature.CENTER);
        points("min mins minimum low lo lower lowerbound", Feature.LOW, Feature.LOW);
        points("max maxs maximum high hi upper upperbound", Feature.HIGH, Feature.HIGH);
        points("start begin from topleft lefttop upperleft tl lt ul", Feature.LOW, Feature.TOP);
        points("end to bottomright rightbottom lowerright botright br rb lr", Feature.HIGH, Feature.BOTTOM);
        points("topright righttop upperright tr rt ur", Feature.HIGH, Feature.TOP);
        points("bottomleft leftbottom lowerleft botleft bl lb ll", Feature.LOW, Feature.BOTTOM);

        for (Along along : List.of(Along.X, Along.Y, Along.Z)) {
            String letter = along.name().toLowerCase(Locale.ROOT);
            numbers(letter, Feature.POSITION, along);
            numbers(letter + "0 " + letter + "1", along == Along.Y ? Feature.TOP : Feature.LOW, along);
            numbers(letter + "1 " + letter + "2", along == Along.Y ? Feature.BOTTOM : Feature.HIGH, along);
        }
        numbers("width w wid wide offsetwidth clientwidth displaywidth 宽 寬 宽度 寬度", Feature.SIZE, Along.X);
        numbers("height h hgt tall offsetheight clientheight displayheight 高 高度", Feature.SIZE, Along.Y);
        numbers("largura ancho anchura largeur larghezza breite breedte kuan", Feature.SIZE, Along.X);
        numbers("altura alto hauteur altezza hoehe höhe hoogte gao", Feature.SIZE, Along.Y);
        numbers("length", Feature.SIZE, Along.X);
        numbers("length", Feature.SIZE, Along.Y);
        numbers("col column", Feature.POSITION, Along.X);
        numbers("row", Feature.POSITION, Along.Y);
        numbers("depth d", Feature.SIZE, Along.Z);
        numbers("size side sidelength diameter tamanho tamaño tamano taille lado", Feature.SIZE, Along.BOTH);
        numbers("halfwidth halfw hw widthhalf", Feature.HALF, Along.X);
        numbers("halfheight halfh hh heighthalf", Feature.HALF, Along.Y);
        numbers("left l leftedge leftside leftx xleft 左", Feature.LOW, Along.X);
        numbers("right r rightedge rightside rightx xright 右", Feature.HIGH, Along.X);
        numbers("top t topedge topside topy ytop up 上", Feature.TOP, Along.Y);
        numbers("bottom b bot bottomedge bottomside bottomy ybottom down 下", Feature.BOTTOM, Along.Y);
        numbers("halfsize radius raio radio rayon r", Feature.HALF, Along.BOTH);
        numbers("offsetleft", Feature.LOW, Along.X);
        numbers("offsettop", Feature.TOP, Along.Y);
        numbers("xcor", Feature.CENTER, Along.X);
        numbers("ycor", Feature.CENTER, Along.Y);
    }

    private Vocabulary() {}

    private static void points(String words, Feature onX, Feature onY) {
        for (String word : words.split(" ", -1)) {
            POINTS.put(word, new Point(onX, onY));
        }
    }

    private static void numbers(String words, Feature feature, Along along) {
        for (String word : words.split(" ", -1)) {
            NUMBERS.computeIfAbsent(word, any -> new ArrayList<>()).add(new Meaning(feature, along));
        }
    }

    /** The name must be nothing but a number's word, such as "getMaxX" or "half_width". */
    public static @Nullable Meaning meaningOf(String name) {
        String plain = Identifiers.plain(name);
        List<Meaning> meanings = NUMBERS.get(plain);
        if (meanings != null) {
            return meanings.get(0);
        }
        for (Along along : List.of(Along.X, Along.Y, Along.Z)) {
            String letter = along.name().toLowerCase(Locale.ROOT);
            Point point = plain.endsWith(letter) ? POINTS.get(plain.substring(0, plain.length() - 1)) : null;
            if (point == null && plain.startsWith(letter)) {
                point = POINTS.get(plain.substring(1));
            }
            if (point != null) {
                return point.along(along);
            }
        }
        return null;
    }

    /** It tells whether a name is a rectangle's own number or point even on an object that has other fields too. */
    public static boolean isSure(String name) {
        Meaning meaning = meaningOf(name);
        boolean known = meaning == null ? pointOf(name) != null : meaning.along() != Along.Z;
        return known && !DOUBTFUL.contains(Identifiers.plain(name));
    }

    public static @Nullable Meaning sureMeaningOf(String name) {
        return isSure(name) ? meaningOf(name) : null;
    }

    public static @Nullable Point pointOf(String name) {
        return POINTS.get(Identifiers.plain(name));
    }

    /** It knows names such as "vx", "speed_y" and "xVel". */
    public static Optional<Axis> velocityAxisOf(String name) {
        if (VELOCITY_ALONG_X.matcher(Identifiers.plain(name)).matches()) {
            return Optional.of(Axis.X);
        }
        return VELOCITY_ALONG_Y.matcher(Identifiers.plain(name)).matches() ? Optional.of(Axis.Y) : Optional.empty();
    }

    public static boolean isVelocity(String name) {
        return VELOCITY.matcher(Identifiers.plain(name)).matches();
    }
}
