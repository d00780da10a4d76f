package hitboxlab.mover.read;

import hitboxlab.code.names.Guess;
import hitboxlab.code.names.Vocabulary;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Value;
import hitboxlab.geometry.Axis;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the names in a mover say, beyond a rectangle's numbers. */
final class MoveWords {
    private static final String MOTION =
            "(?:d|v|vel|velo|velocity|speed|spd|delta|move|movement|motion|step|change|amount|displacement|速度)";

    private static final Pattern VELOCITY_ON_AN_AXIS = Pattern.compile(
            MOTION + "([xy])|([xy])" + MOTION + "|([xy])a|(h|v|horizontal|vertical)(?:sp|spd|speed|velocity|move)");
    private static final Pattern VELOCITY = Pattern.compile(MOTION + "|offset");
    private static final Pattern TIME =
            Pattern.compile("dt|(fixed)?delta(time|seconds)?|frametime|timestep|elapsed(time)?|totalseconds|tpf");
    private static final Pattern BEFORE = Pattern.compile("old|prev|previous|last|before");
    private static final Pattern WANTED = Pattern.compile("new|next|target|wanted|desired|goal|dest");
    private static final String WALL =
            "(wall|tile|platform|plat|block|obstacle|solid|collider|brick|barrier|ledge|ground|floor|墙|牆)";
    private static final Pattern COUNT =
            Pattern.compile("n|count|len|length|size|total|(n|num|numof|numberof|max|total)\\w*" + WALL
                    + "s?|num\\w*|\\w+(count|len|length|num)");
    private static final Pattern PLAYER =
            Pattern.compile("(?:.*\\.)?(|p|my|player|hero|char|character|actor|entity|玩家)");
    private static final Pattern SCREEN = Pattern.compile(
            "(?:.*\\.)?(|screen|canvas|window|win|world|game|level|display|stage|room|map|board|panel|field|view|scr)");
    private static final Pattern BOX = Pattern.compile(
            "(hit|collision|bounding)?(rect|rectangle|rec|box|bounds|aabb|collider)$|(body|transform|sprite)$");
    private static final Pattern SOLID =
            Pattern.compile("(is)?(solid|active|enabled|visible|collidable|blocking|alive)");

    private static final Pattern KEYBOARD = Pattern.compile(
            "keys?|keyboard|input|btn|keycode|(is)?key(is)?(down|pressed)|getpressed|(is)?(key|moving|move|go|going|pressing)(left|right)|(left|right)(pressed|held|key|down)");

    private MoveWords() {}

    /** For "dx", "velY" and "player_x_speed". */
    static Optional<Axis> velocityAxis(String name) {
        return endings(name)
                .map(VELOCITY_ON_AN_AXIS::matcher)
                .filter(Matcher::matches)
                .findFirst()
                .map(found -> {
                    String word = IntStream.rangeClosed(1, found.groupCount())
                            .mapToObj(found::group)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElseThrow();
                    return word.startsWith("x") || word.startsWith("h") ? Axis.X : Axis.Y;
                });
    }

    static boolean isVelocity(String name) {
        return endings(name).anyMatch(VELOCITY.asMatchPredicate());
    }

    /** For "pos", "playerSize" and "old_position". */
    static boolean isPoint(String name) {
        return endings(name).anyMatch(word -> Vocabulary.pointOf(word) != null && Vocabulary.isSure(word));
    }

    /** The name, and what is left of it as its first words are taken off. */
    private static Stream<String> endings(String name) {
        List<String> words = Guess.wordsOf(name);
        return IntStream.range(0, words.size()).mapToObj(first -> String.join("", words.subList(first, words.size())));
    }

    static boolean isTime(String name) {
        return TIME.matcher(Vocabulary.plain(name)).matches();
    }

    static boolean isCount(String name) {
        return COUNT.matcher(Vocabulary.plain(name)).matches();
    }

    static boolean isSolid(String name) {
        return SOLID.matcher(Vocabulary.plain(name)).matches();
    }

    static boolean isKeyboard(String name) {
        return KEYBOARD.matcher(name.toLowerCase(Locale.ROOT).replace("_", "")).matches();
    }

    static boolean saysBefore(Outside thing) {
        return says(thing, BEFORE);
    }

    static boolean saysWanted(Outside thing) {
        return says(thing, WANTED);
    }

    private static boolean says(Outside thing, Pattern word) {
        return thing.path().stream()
                .anyMatch(name -> Guess.wordsOf(name).stream().anyMatch(word.asMatchPredicate())
                        || name.matches("(" + word + ")[xy]"));
    }

    static boolean isWall(String name) {
        return name.toLowerCase(Locale.ROOT).matches(".*" + WALL + ".*");
    }

    static boolean isPlayer(String owner) {
        return PLAYER.matcher(owner).matches();
    }

    static boolean isScreen(String owner) {
        return SCREEN.matcher(owner).matches();
    }

    static boolean isBox(String name) {
        return BOX.matcher(Vocabulary.plain(name)).find();
    }

    static String withoutBox(String name) {
        return BOX.matcher(name).replaceFirst("");
    }

    /** A constant of the language or of a library, or null. */
    static @Nullable Value constant(Outside thing) {
        String name = Vocabulary.plain(thing.name());
        if (name.matches("inf|huge|(positive)?infinity")) {
            return new Value.NotFinite(Double.POSITIVE_INFINITY);
        } else if (name.equals("negativeinfinity")) {
            return new Value.NotFinite(Double.NEGATIVE_INFINITY);
        }
        boolean greatest = name.matches("maxvalue|(flt|dbl|int)max|maxsafeinteger")
                || (name.equals("max") && thing.path().contains("numeric_limits"));
        return greatest ? Value.of(BigDecimal.valueOf(Integer.MAX_VALUE), NumberKind.INT) : null;
    }
}
