package hitboxlab.games.squids;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.BodyKind;
import hitboxlab.games.world.CodeRun;
import hitboxlab.games.world.CodeTrace;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.GameCode;
import hitboxlab.games.world.Pair;
import hitboxlab.games.world.PlayerInput;
import hitboxlab.games.world.Progress;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.Setting;
import hitboxlab.games.world.Spark;
import hitboxlab.games.world.Sprite;
import hitboxlab.games.world.World;
import hitboxlab.geometry.Rect;
import hitboxlab.lang.run.Value;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/**
 * A cannon fires lasers at squids, which march from side to side and come lower at each turn. The cannon is the first
 * body, and has no collider: the squids win by coming down to it.
 */
public record Squids(List<Body> bodies, int shots, int reloading, Progress standing, List<Spark> sparks)
        implements World {
    /** The speed is in units a tick. */
    public static final Setting LASER_SPEED = new Setting("laser speed", 1, 20);

    /** Whether a laser's whole move is tested, and not only the place where it ends. */
    public static final Setting SWEPT = Setting.onOrOff("swept");

    static final BodyKind CANNON = new BodyKind("body.cannon", Sprite.read("squids.txt", "cannon"));
    static final BodyKind LASER = new BodyKind("body.laser", Sprite.read("squids.txt", "laser"));
    static final BodyKind SQUID = new BodyKind("body.squid", Sprite.read("squids.txt", "squid"));

    /** Lasers start at this height in units, and a squid that gets below it has landed. */
    static final int MUZZLE_Y = 80;

    private static final GameCode CODE = GameCode.read("squids.txt", List.of("squid"), List.of("laser"));
    private static final int CANNON_WIDTH = CANNON.picture(0).width() * Body.UNIT;
    private static final int MUZZLE_X = (CANNON_WIDTH - Body.UNIT) / 2;
    private static final int RELOAD_TICKS = 24;
    private static final int DROP = 8 * Body.UNIT;
    private static final int IN_A_ROW = 6;
    private static final int FASTEST_LEVEL = 8;

    /** Each level marches faster, and from the third there is a third row. */
    static Squids start(long seed, Progress progress) {
        int left = 24 + new Random(seed).nextInt(16);
        int rows = progress.level() < 3 ? 2 : 3;
        int march = 1 + Math.min(progress.level(), FASTEST_LEVEL);
        List<Body> bodies = new ArrayList<>(List.of(Body.of(CANNON, 1, 74, 84).withoutCollider()));
        for (int i = 0; i < rows * IN_A_ROW; i++) {
            int row = i / IN_A_ROW;
            bodies.add(Body.of(SQUID, i + 1, left + 17 * (i % IN_A_ROW), 10 + 36 / rows * row)
                    .heading(march, 0));
        }
        return new Squids(List.copyOf(bodies), 0, 0, progress, List.of());
    }

    /** The swept test is the game's own, so it gives way to a borrowed function. */
    private static boolean isSwept(Rules rules) {
        return rules.isOn(SWEPT) && rules.borrowed().isEmpty();
    }

    /** Also remarks on the lasers that went clean through a squid. They are hits only under the swept test. */
    @Override
    public Detection detect(Rules rules) {
        boolean swept = isSwept(rules);
        CodeRun run = new CodeRun(CODE, swept ? "sweptTest" : rules.testName(), bodies, rules);
        List<Crossing> crossings = Crossing.among(run.colliders(), swept);
        List<Pair> hitAtTheEnd = new ArrayList<>();
        Detection found = run.with(
                        "bodies",
                        Value.list(
                                bodies.stream().map(body -> objectOf(body, run)).toList()))
                .with("isSquid", isOfKind(SQUID, run))
                .with("isLaser", isOfKind(LASER, run))
                .with("score", standing.score())
                .run((pair, testSays) -> {
                    if (testSays) {
                        hitAtTheEnd.add(pair);
                    }
                    return swept ? Crossing.isSweptHit(crossings, pair, testSays) : testSays;
                });
        return found.with(crossings.stream()
                .filter(crossing -> !hitAtTheEnd.contains(crossing.pair()))
                .filter(crossing -> swept ? found.hits().contains(crossing.pair()) : crossing.isJump())
                .toList());
    }

    private static Value objectOf(Body body, CodeRun run) {
        Rect rect = body.rect();
        return run.object(
                body,
                Map.of(
                        "position", pair("x", rect.x(), "y", rect.y()),
                        "collider",
                                body.collider() == null
                                        ? Value.nothing()
                                        : pair("width", rect.width(), "height", rect.height()),
                        "alive", Value.of(true)));
    }

    /** The fields keep this order, in which a step shows them. */
    private static Value pair(String firstName, BigDecimal first, String secondName, BigDecimal second) {
        Map<String, Value> fields = new LinkedHashMap<>();
        fields.put(firstName, Value.of(first));
        fields.put(secondName, Value.of(second));
        return Value.object(fields);
    }

    private static Value isOfKind(BodyKind kind, CodeRun run) {
        return new Value.Supplied(
                arguments -> Value.of(run.bodyBehind(arguments.get(0)).kind().equals(kind)));
    }

    @Override
    public Squids tick(Detection detection, Rules rules, PlayerInput input) {
        CodeTrace after = detection.trace();
        Predicate<Body> struck = body -> !after.field(body, "alive").holds();
        List<Body> left = new ArrayList<>(bodies.subList(1, bodies.size()));
        left.removeIf(struck.or(body -> body.y() + body.height() < 0));
        List<Body> burst = SQUID.among(bodies).stream().filter(struck).toList();
        int points = after.number("score") - standing.score();

        Body was = bodies.get(0);
        Body cannon = was.moved(
                Math.max(-was.x(), Math.min(Body.FIELD_WIDTH - CANNON_WIDTH - was.x(), input.across() * Body.UNIT)), 0);
        boolean fires = input.fire() && reloading == 0;
        if (fires) {
            left.add(Body.of(LASER, shots + 1, 0, 0).at(cannon.x() + MUZZLE_X, MUZZLE_Y * Body.UNIT));
        }
        boolean turn = SQUID.among(left).stream()
                .anyMatch(squid -> squid.heading(squid.dx(), 0).drifted().dx() != squid.dx());
        List<Body> next = new ArrayList<>(List.of(cannon));
        for (Body body : left) {
            next.add(
                    body.kind().equals(LASER)
                            ? body.moved(0, -rules.get(LASER_SPEED) * Body.UNIT)
                            : body.moved(turn ? -body.dx() : body.dx(), turn ? DROP : 0));
        }
        return new Squids(
                List.copyOf(next),
                shots + (fires ? 1 : 0),
                fires ? RELOAD_TICKS : Math.max(0, reloading - 1),
                standing.withScore(after.number("score")),
                Spark.next(
                        sparks,
                        burst.stream()
                                .map(squid -> Spark.at(squid, points / burst.size()))
                                .toList()));
    }

    /** Aims where the last squid will be when the laser gets there. */
    @Override
    public PlayerInput autopilot(Rules rules) {
        List<Body> squids = SQUID.among(bodies);
        if (squids.isEmpty()) {
            return PlayerInput.NONE;
        }
        Body squid = squids.get(squids.size() - 1);
        int flight = (MUZZLE_Y * Body.UNIT - squid.y() - squid.height()) / (rules.get(LASER_SPEED) * Body.UNIT);
        int aim = Math.max(
                MUZZLE_X,
                Math.min(Body.FIELD_WIDTH - CANNON_WIDTH / 2, squid.x() + squid.width() / 2 + squid.dx() * flight));
        int off = (aim - bodies.get(0).x() - MUZZLE_X) / Body.UNIT;
        return new PlayerInput(
                Integer.signum(off),
                0,
                Math.abs(off) <= 1 && LASER.among(bodies).isEmpty());
    }

    @Override
    public Outcome outcome() {
        List<Body> squids = SQUID.among(bodies);
        if (squids.isEmpty()) {
            return Outcome.WON;
        }
        return squids.stream().anyMatch(squid -> squid.y() + squid.height() > MUZZLE_Y * Body.UNIT)
                ? Outcome.LOST
                : Outcome.PLAYING;
    }

    @Override
    public Message status(Rules rules, Detection detection) {
        return switch (outcome()) {
            case WON -> standing.won();
            case LOST -> Message.of("game.lost.landed", standing.score());
            case PLAYING -> Message.of(isSwept(rules) ? "game.speed.swept" : "game.speed", rules.get(LASER_SPEED));
        };
    }

    @Override
    public Optional<Progress> progress() {
        return Optional.of(standing);
    }
}
