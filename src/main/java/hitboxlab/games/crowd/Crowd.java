package hitboxlab.games.crowd;

import hitboxlab.games.model.Body;
import hitboxlab.games.model.BodyKind;
import hitboxlab.games.model.Detection;
import hitboxlab.games.model.Pair;
import hitboxlab.games.model.PlayerInput;
import hitboxlab.games.model.Rules;
import hitboxlab.games.model.World;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Boxes that drift through each other. Its only response to a hit is to count it. */
public record Crowd(List<Body> bodies, int hitsSoFar) implements World {
    public static final int FEWEST = 2;
    public static final int MOST = 500;
    private static final BodyKind BOX = new BodyKind("body.box", List.of());

    /** The boxes get smaller as they get more, so that they always cover about a fifth of the field. */
    public static Crowd start(long seed, int count) {
        Random random = new Random(seed);
        int side = (int) Math.min(26 * Body.UNIT, Math.sqrt(0.2 * Body.FIELD_WIDTH * Body.FIELD_HEIGHT / count));
        List<Body> boxes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Body.Collider size =
                    new Body.Collider(side * (6 + random.nextInt(9)) / 10, side * (6 + random.nextInt(9)) / 10);
            boxes.add(new Body(
                    BOX,
                    i,
                    random.nextInt(Body.FIELD_WIDTH - size.width()),
                    random.nextInt(Body.FIELD_HEIGHT - size.height()),
                    speed(random),
                    speed(random),
                    size));
        }
        return new Crowd(List.copyOf(boxes), 0);
    }

    private static int speed(Random random) {
        return (1 + random.nextInt(3)) * (random.nextBoolean() ? 1 : -1);
    }

    @Override
    public Crowd tick(Rules rules, PlayerInput input) {
        int hits = Detection.of(bodies, rules).hits().size();
        return new Crowd(bodies.stream().map(Body::drifted).toList(), hitsSoFar + hits);
    }

    @Override
    public Optional<World> withColliderAt(int index, int x, int y) {
        if (index >= bodies.size()) {
            return Optional.empty();
        }
        List<Body> boxes = new ArrayList<>(bodies);
        Body box = boxes.get(index);
        boxes.set(
                index,
                box.at(
                        Math.max(0, Math.min(Body.FIELD_WIDTH - box.width(), x)),
                        Math.max(0, Math.min(Body.FIELD_HEIGHT - box.height(), y))));
        return Optional.of(new Crowd(List.copyOf(boxes), hitsSoFar));
    }

    @Override
    public PlayerInput autopilot(Rules rules) {
        return PlayerInput.NONE;
    }

    @Override
    public Outcome outcome() {
        return Outcome.PLAYING;
    }

    @Override
    public boolean respondsTo(Detection detection, Pair hit) {
        return true;
    }

    @Override
    public Message status(Rules rules, Detection detection) {
        return Message.of("game.crowd", bodies.size(), detection.hits().size());
    }
}
