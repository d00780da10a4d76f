package hitboxlab.games.treasure;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.BodyKind;
import hitboxlab.games.world.CodeRun;
import hitboxlab.games.world.CodeTrace;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.GameCode;
import hitboxlab.games.world.PlayerInput;
import hitboxlab.games.world.Progress;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.Spark;
import hitboxlab.games.world.Sprite;
import hitboxlab.games.world.World;
import hitboxlab.lang.run.Value;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;

/**
 * Fetch the treasure past the blobs and bring it to the door. The explorer is the first body. Once the treasure is
 * picked up it is no body any more.
 */
public record TreasureHunt(
        List<Body> bodies, int health, Wound wound, Progress standing, List<Spark> sparks, Outcome outcome)
        implements World {
    static final BodyKind EXPLORER = new BodyKind("body.explorer", Sprite.read("treasure.txt", "explorer"));
    static final BodyKind TREASURE = new BodyKind("body.treasure", Sprite.read("treasure.txt", "treasure"));
    static final BodyKind DOOR = new BodyKind("body.door", Sprite.read("treasure.txt", "door"));
    static final BodyKind BLOB = new BodyKind("body.blob", Sprite.read("treasure.txt", "blob"));

    /** The pace is in sixteenths a tick. */
    static final int PACE = 12;

    private static final GameCode CODE =
            GameCode.read("treasure.txt", List.of("explorer"), List.of("blob", "treasure", "door"));
    private static final int FULL_HEALTH = 100;
    private static final int IN_A_LANE = 2;
    private static final int FASTEST_LEVEL = 7;

    /** The health that the latest blob took, and for how many more ticks that is shown. */
    record Wound(int health, int ticksLeft) {
        static final int SHOWN = 30;

        Wound after(int taken) {
            return taken > 0
                    ? new Wound((ticksLeft == SHOWN ? health : 0) + taken, SHOWN)
                    : new Wound(health, Math.max(0, ticksLeft - 1));
        }
    }

    /** The blobs go up and down in lanes, with room to wait between them. Each level is faster, and from the fourth there is one more lane. */
    static TreasureHunt start(long seed, Progress progress) {
        Random random = new Random(seed);
        List<Body> bodies = new ArrayList<>(
                List.of(Body.of(EXPLORER, 1, 10, 46), Body.of(TREASURE, 1, 143, 53), Body.of(DOOR, 1, 6, 4)));
        int lanes = progress.level() < 4 ? 4 : 5;
        for (int lane = 0; lane < lanes; lane++) {
            int speed =
                    (6 + random.nextInt(6) + 2 * Math.min(progress.level(), FASTEST_LEVEL)) * (lane % 2 == 0 ? 1 : -1);
            int top = random.nextInt(88 / IN_A_LANE);
            for (int i = 0; i < IN_A_LANE; i++) {
                bodies.add(Body.of(BLOB, lane * IN_A_LANE + i + 1, 31 + 112 / lanes * lane, top + i * (88 / IN_A_LANE))
                        .heading(0, speed));
            }
        }
        return new TreasureHunt(
                List.copyOf(bodies), FULL_HEALTH, new Wound(0, 0), progress, List.of(), Outcome.PLAYING);
    }

    Body explorer() {
        return bodies.get(0);
    }

    boolean isCarrying() {
        return TREASURE.among(bodies).isEmpty();
    }

    private Body goal() {
        return (isCarrying() ? DOOR : TREASURE).among(bodies).get(0);
    }

    @Override
    public Detection detect(Rules rules) {
        CodeRun run = new CodeRun(CODE, rules.testName(), bodies, rules);
        return run.with("explorer", run.box(explorer()))
                .with(
                        "blobs",
                        Value.list(BLOB.among(bodies).stream().map(run::box).toList()))
                .with(isCarrying() ? "door" : "treasure", run.box(goal()))
                .with("health", health)
                .with("score", standing.score())
                .with("carrying", Value.of(isCarrying()))
                .with("won", Value.of(false))
                .run();
    }

    @Override
    public TreasureHunt tick(Detection detection, Rules rules, PlayerInput input) {
        CodeTrace after = detection.trace();
        int left = healthAfter(detection);
        int points = after.number("score") - standing.score();
        List<Body> next = new ArrayList<>(List.of(walked(explorer(), input)));
        for (Body body : bodies.subList(1, bodies.size())) {
            if (!(body.kind().equals(TREASURE) && after.holds("carrying"))) {
                next.add(body.drifted());
            }
        }
        return new TreasureHunt(
                List.copyOf(next),
                left,
                woundAfter(detection),
                standing.withScore(after.number("score")),
                Spark.next(sparks, points > 0 ? List.of(Spark.at(goal(), points)) : List.of()),
                left == 0 ? Outcome.LOST : after.holds("won") ? Outcome.WON : Outcome.PLAYING);
    }

    /** A game that is paused on a hit shows what that hit has cost, as its listing does. */
    private int healthAfter(Detection detection) {
        return outcome == Outcome.PLAYING ? Math.max(0, detection.trace().number("health")) : health;
    }

    Wound woundAfter(Detection detection) {
        return wound.after(health - healthAfter(detection));
    }

    static Body walked(Body explorer, PlayerInput input) {
        return explorer.moved(
                Math.max(
                        -explorer.x(),
                        Math.min(Body.FIELD_WIDTH - explorer.width() - explorer.x(), input.across() * PACE)),
                Math.max(
                        -explorer.y(),
                        Math.min(Body.FIELD_HEIGHT - explorer.height() - explorer.y(), input.down() * PACE)));
    }

    @Override
    public PlayerInput autopilot(Rules rules) {
        return Walker.dodging(explorer(), goal(), BLOB.among(bodies));
    }

    @Override
    public PlayerInput towardsAHit(Rules rules) {
        return Walker.straight(explorer(), goal());
    }

    @Override
    public Message status(Rules rules, Detection detection) {
        return switch (outcome) {
            case WON -> standing.won();
            case LOST -> Message.of("game.lost.health", standing.score());
            case PLAYING -> Message.of(isCarrying() ? "game.to-door" : "game.to-treasure", healthAfter(detection));
        };
    }

    @Override
    public Optional<Progress> progress() {
        return Optional.of(standing);
    }

    @Override
    public OptionalDouble healthLeft(Detection detection) {
        return OptionalDouble.of((double) healthAfter(detection) / FULL_HEALTH);
    }
}
