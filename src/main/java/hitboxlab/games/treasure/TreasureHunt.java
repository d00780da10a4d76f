package hitboxlab.games.treasure;

import hitboxlab.games.model.Body;
import hitboxlab.games.model.BodyKind;
import hitboxlab.games.model.Detection;
import hitboxlab.games.model.Pair;
import hitboxlab.games.model.PlayerInput;
import hitboxlab.games.model.Rules;
import hitboxlab.games.model.Sprite;
import hitboxlab.games.model.World;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;

/**
 * Fetch the treasure past the blobs and bring it to the door. The first three bodies are explorer, treasure and door.
 */
public record TreasureHunt(List<Body> bodies, int health, Outcome outcome) implements World {
    private static final BodyKind EXPLORER = new BodyKind("body.explorer", Sprite.read("treasure.txt", "explorer"));
    private static final BodyKind TREASURE = new BodyKind("body.treasure", Sprite.read("treasure.txt", "treasure"));
    private static final BodyKind DOOR = new BodyKind("body.door", Sprite.read("treasure.txt", "door"));
    private static final BodyKind BLOB = new BodyKind("body.blob", Sprite.read("treasure.txt", "blob"));

    private static final int FULL_HEALTH = 120;
    private static final int PACE = 12;
    private static final int BLOBS = 5;

    static TreasureHunt start(long seed) {
        Random random = new Random(seed);
        List<Body> bodies = new ArrayList<>(
                List.of(Body.of(EXPLORER, 1, 10, 46), Body.of(TREASURE, 1, 143, 56), Body.of(DOOR, 1, 6, 4)));
        for (int i = 0; i < BLOBS; i++) {
            int speed = (6 + random.nextInt(9)) * (i % 2 == 0 ? 1 : -1);
            bodies.add(Body.of(BLOB, i + 1, 34 + 21 * i, 4 + random.nextInt(80)).heading(0, speed));
        }
        return new TreasureHunt(List.copyOf(bodies), FULL_HEALTH, Outcome.PLAYING);
    }

    private boolean isCarrying() {
        return bodies.get(1).collider() == null;
    }

    @Override
    public TreasureHunt tick(Rules rules, PlayerInput input) {
        Detection detection = Detection.of(bodies, rules);

        int left = health - (detection.anyHit(EXPLORER, BLOB) ? 1 : 0);
        boolean carrying = isCarrying() || detection.anyHit(EXPLORER, TREASURE);
        boolean home = carrying && detection.anyHit(EXPLORER, DOOR);

        Body was = bodies.get(0);
        Body explorer = was.moved(
                Math.max(-was.x(), Math.min(Body.FIELD_WIDTH - was.width() - was.x(), input.across() * PACE)),
                Math.max(-was.y(), Math.min(Body.FIELD_HEIGHT - was.height() - was.y(), input.down() * PACE)));

        Body treasure = carrying
                ? bodies.get(1).withoutCollider().at(explorer.x() + 4 * Body.UNIT, explorer.y() + 3 * Body.UNIT)
                : bodies.get(1);
        List<Body> next = new ArrayList<>(List.of(explorer, treasure, bodies.get(2)));
        bodies.subList(next.size(), bodies.size()).forEach(blob -> next.add(blob.drifted()));
        if (home) {
            return new TreasureHunt(List.copyOf(next), left, Outcome.WON);
        }
        return new TreasureHunt(List.copyOf(next), left, left == 0 ? Outcome.LOST : Outcome.PLAYING);
    }

    /** Walks straight to the goal and does not avoid the blobs, because its job is to show hits. */
    @Override
    public PlayerInput autopilot(Rules rules) {
        Body explorer = bodies.get(0);
        Body goal = bodies.get(isCarrying() ? 2 : 1);
        return new PlayerInput(
                Integer.signum((goal.x() - explorer.x()) / PACE),
                Integer.signum((goal.y() - explorer.y()) / PACE),
                false);
    }

    @Override
    public boolean respondsTo(Detection detection, Pair hit) {
        return detection.first(hit).kind().equals(EXPLORER);
    }

    @Override
    public Message status(Rules rules, Detection detection) {
        if (outcome == Outcome.LOST) {
            return Message.of("game.lost");
        }
        return Message.of(isCarrying() ? "game.to-door" : "game.to-treasure", health);
    }

    @Override
    public OptionalDouble healthLeft() {
        return OptionalDouble.of((double) health / FULL_HEALTH);
    }
}
