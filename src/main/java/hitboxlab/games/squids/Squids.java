package hitboxlab.games.squids;

import hitboxlab.games.model.Body;
import hitboxlab.games.model.BodyKind;
import hitboxlab.games.model.Detection;
import hitboxlab.games.model.Pair;
import hitboxlab.games.model.PlayerInput;
import hitboxlab.games.model.Rules;
import hitboxlab.games.model.Setting;
import hitboxlab.games.model.Sprite;
import hitboxlab.games.model.World;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** A cannon fires lasers at marching squids. The cannon is the first body, and has no collider. */
public record Squids(List<Body> bodies, int shots, int reloading) implements World {
    /** In units a tick. */
    public static final Setting LASER_SPEED = new Setting("laser speed", 1, 20);
    /** Whether a laser's whole move is tested, and not only the place where it ends. */
    public static final Setting SWEPT = Setting.onOrOff("swept");

    static final BodyKind CANNON = new BodyKind("body.cannon", Sprite.read("squids.txt", "cannon"));
    static final BodyKind LASER = new BodyKind("body.laser", Sprite.read("squids.txt", "laser"));
    static final BodyKind SQUID = new BodyKind("body.squid", Sprite.read("squids.txt", "squid"));

    private static final int CANNON_WIDTH = CANNON.picture(0).width() * Body.UNIT;
    private static final int MUZZLE_X = (CANNON_WIDTH - Body.UNIT) / 2;
    private static final int MUZZLE_Y = 80;
    private static final int RELOAD_TICKS = 24;
    private static final int MARCH = 2;

    static Squids start(long seed) {
        int left = 24 + new Random(seed).nextInt(16);
        List<Body> bodies = new ArrayList<>(List.of(Body.of(CANNON, 1, 74, 84).withoutCollider()));
        for (int i = 0; i < 12; i++) {
            bodies.add(
                    Body.of(SQUID, i + 1, left + 17 * (i % 6), i < 6 ? 10 : 28).heading(MARCH, 0));
        }
        return new Squids(List.copyOf(bodies), 0, 0);
    }

    @Override
    public Squids tick(Rules rules, PlayerInput input) {
        Detection detection = detect(rules);

        // A set, so that a laser that meets two squids at once is removed once.
        Set<Body> struck = new HashSet<>();
        for (Pair hit : detection.hits()) {
            if (respondsTo(detection, hit)) {
                struck.addAll(List.of(detection.first(hit), detection.second(hit)));
            }
        }
        List<Body> left = new ArrayList<>(bodies.subList(1, bodies.size()));
        left.removeIf(body -> struck.contains(body) || body.y() + body.height() < 0);

        Body was = bodies.get(0);
        Body cannon = was.moved(
                Math.max(-was.x(), Math.min(Body.FIELD_WIDTH - CANNON_WIDTH - was.x(), input.across() * Body.UNIT)), 0);

        boolean fires = input.fire() && reloading == 0;
        if (fires) {
            left.add(Body.of(LASER, shots + 1, 0, 0).at(cannon.x() + MUZZLE_X, MUZZLE_Y * Body.UNIT));
        }

        boolean turn = left.stream()
                .anyMatch(body -> body.kind().equals(SQUID) && body.drifted().dx() != body.dx());
        List<Body> next = new ArrayList<>(List.of(cannon));
        for (Body body : left) {
            next.add(
                    body.kind().equals(LASER)
                            ? body.moved(0, -rules.get(LASER_SPEED) * Body.UNIT)
                            : body.moved(turn ? -body.dx() : body.dx(), 0));
        }
        return new Squids(
                List.copyOf(next), shots + (fires ? 1 : 0), fires ? RELOAD_TICKS : Math.max(0, reloading - 1));
    }

    /** Aims where the last squid will be when the laser gets there. */
    @Override
    public PlayerInput autopilot(Rules rules) {
        Optional<Body> target =
                bodies.stream().filter(body -> body.kind().equals(SQUID)).reduce((first, second) -> second);
        if (target.isEmpty()) {
            return PlayerInput.NONE;
        }
        Body squid = target.get();
        int flight = (MUZZLE_Y * Body.UNIT - squid.y() - squid.height()) / (rules.get(LASER_SPEED) * Body.UNIT);
        int aim = Math.max(
                MUZZLE_X,
                Math.min(Body.FIELD_WIDTH - CANNON_WIDTH / 2, squid.x() + squid.width() / 2 + squid.dx() * flight));
        int off = (aim - bodies.get(0).x() - MUZZLE_X) / Body.UNIT;
        return new PlayerInput(
                Integer.signum(off),
                0,
                Math.abs(off) <= 1
                        && bodies.stream().noneMatch(body -> body.kind().equals(LASER)));
    }

    @Override
    public Outcome outcome() {
        return bodies.stream().anyMatch(body -> body.kind().equals(SQUID)) ? Outcome.PLAYING : Outcome.WON;
    }

    @Override
    public boolean respondsTo(Detection detection, Pair hit) {
        return detection.isBetween(hit, LASER, SQUID);
    }

    @Override
    public Message status(Rules rules, Detection detection) {
        return Message.of(rules.isOn(SWEPT) ? "game.speed.swept" : "game.speed", rules.get(LASER_SPEED));
    }

    /** Adds the lasers that went clean through a squid between two frames. They are hits only under the swept test. */
    @Override
    public Detection detect(Rules rules) {
        Detection plain = Detection.of(bodies, rules);
        boolean swept = rules.isOn(SWEPT);
        if (!swept && bodies.stream().noneMatch(body -> body.kind().equals(LASER) && body.dy() < -Body.UNIT)) {
            return plain;
        }
        List<Pair> hits = new ArrayList<>(plain.hits());
        List<Crossing> crossings = new ArrayList<>();
        Map<Integer, BigDecimal> firstContactOfLaser = new HashMap<>();
        for (Crossing crossing : Crossing.among(plain.colliders(), swept)) {
            BigDecimal first =
                    firstContactOfLaser.computeIfAbsent(crossing.laser().number(), laser -> crossing.time());
            if (swept && first.compareTo(crossing.time()) != 0) {
                // The laser stopped at an earlier squid, so it never got to this one.
                hits.remove(crossing.pair());
            } else if (!hits.contains(crossing.pair())) {
                crossings.add(crossing);
                if (swept) {
                    hits.add(crossing.pair());
                }
            }
        }
        Collections.sort(hits);
        return new Detection(plain.colliders(), hits, crossings);
    }
}
