package hitboxlab.games.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** A cannon fires lasers at marching squids. The cannon is the first body, and has no collider. */
record Squids(List<Body> bodies, int shots, int reloading) implements World {
    private static final int CANNON_WIDTH = Sprite.of(Body.Kind.CANNON, 0).width() * Body.UNIT;
    private static final int MUZZLE_X = (CANNON_WIDTH - Body.UNIT) / 2;
    private static final int MUZZLE_Y = 80;
    private static final int RELOAD_TICKS = 24;
    private static final int MARCH = 2;

    static Squids start(long seed) {
        int left = 24 + new Random(seed).nextInt(16);
        List<Body> bodies =
                new ArrayList<>(List.of(Body.of(Body.Kind.CANNON, 1, 74, 84).withoutCollider()));
        for (int i = 0; i < 12; i++) {
            bodies.add(Body.of(Body.Kind.SQUID, i + 1, left + 17 * (i % 6), i < 6 ? 10 : 28)
                    .heading(MARCH, 0));
        }
        return new Squids(List.copyOf(bodies), 0, 0);
    }

    @Override
    public Squids tick(Rules rules, PlayerInput input) {
        Detection detection = Detection.of(bodies, rules);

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
            left.add(Body.of(Body.Kind.LASER, shots + 1, 0, 0).at(cannon.x() + MUZZLE_X, MUZZLE_Y * Body.UNIT));
        }

        boolean turn = left.stream()
                .anyMatch(
                        body -> body.kind() == Body.Kind.SQUID && body.drifted().dx() != body.dx());
        List<Body> next = new ArrayList<>(List.of(cannon));
        for (Body body : left) {
            next.add(
                    body.kind() == Body.Kind.LASER
                            ? body.moved(0, -rules.laserSpeed() * Body.UNIT)
                            : body.moved(turn ? -body.dx() : body.dx(), 0));
        }
        return new Squids(
                List.copyOf(next), shots + (fires ? 1 : 0), fires ? RELOAD_TICKS : Math.max(0, reloading - 1));
    }

    /** Aims where the last squid will be when the laser gets there. */
    @Override
    public PlayerInput autopilot(Rules rules) {
        Optional<Body> target =
                bodies.stream().filter(body -> body.kind() == Body.Kind.SQUID).reduce((first, second) -> second);
        if (target.isEmpty()) {
            return PlayerInput.NONE;
        }
        Body squid = target.get();
        int flight = (MUZZLE_Y * Body.UNIT - squid.y() - squid.height()) / (rules.laserSpeed() * Body.UNIT);
        int aim = Math.max(
                MUZZLE_X,
                Math.min(Body.FIELD_WIDTH - CANNON_WIDTH / 2, squid.x() + squid.width() / 2 + squid.dx() * flight));
        int off = (aim - bodies.get(0).x() - MUZZLE_X) / Body.UNIT;
        return new PlayerInput(
                Integer.signum(off),
                0,
                Math.abs(off) <= 1 && bodies.stream().noneMatch(body -> body.kind() == Body.Kind.LASER));
    }

    @Override
    public Outcome outcome() {
        return bodies.stream().anyMatch(body -> body.kind() == Body.Kind.SQUID) ? Outcome.PLAYING : Outcome.WON;
    }

    @Override
    public boolean respondsTo(Detection detection, Pair hit) {
        return detection.isBetween(hit, Body.Kind.LASER, Body.Kind.SQUID);
    }
}
