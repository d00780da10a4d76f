package hitboxlab.games.model;

import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What there is to see of a game just now. The pair is marked only while the game is paused. */
public record GameSnapshot(
        GameFrame frame, Detection detection, Optional<Pair> pair, boolean outlines, boolean playing) {
    private static final int MOST_SPOKEN = 8;

    public static GameSnapshot of(GameRunner runner) {
        Optional<Pair> pair = runner.isPlaying()
                ? Optional.empty()
                : runner.game() == Game.CROWD ? runner.chosen() : runner.chosenOrFirstHit();
        return new GameSnapshot(
                runner.frame(), runner.detection(), pair, runner.has(GameRunner.Option.OUTLINES), runner.isPlaying());
    }

    public Message counter() {
        return Message.of("game.frame", frame.number());
    }

    /** How the game stands, in a few words. */
    public Message status() {
        World world = frame.world();
        if (frame.isOver()) {
            return Message.of(world.outcome() == World.Outcome.WON ? "game.won" : "game.lost");
        } else if (world instanceof TreasureHunt hunt) {
            return Message.of(hunt.isCarrying() ? "game.to-door" : "game.to-treasure", hunt.health());
        } else if (world instanceof Squids) {
            return Message.of(
                    frame.rules().swept() ? "game.speed.swept" : "game.speed",
                    frame.rules().laserSpeed());
        }
        return Message.of("game.crowd", world.bodies().size(), detection.hits().size());
    }

    /** A laser that went through a squid between two frames. */
    public Optional<Message> crossing() {
        return detection.crossings().stream()
                .findFirst()
                .map(crossing -> frame.rules().swept()
                        ? Message.of("game.caught", crossing.squid().name(), crossing.time())
                        : Message.of("game.jumped", crossing.squid().name()));
    }

    public Optional<Message> pairVerdict() {
        if (detection.crossings().stream().anyMatch(crossing -> pair.equals(Optional.of(crossing.pair())))) {
            return crossing();
        }
        if (pair.isPresent() && !wasTested(pair.get())) {
            return Optional.of(Message.of("game.pair.pruned", detection.name(pair.get())));
        }
        return pair.map(chosen -> Message.of(
                detection.hits().contains(chosen) ? "game.pair.hit" : "game.pair.miss",
                detection.name(chosen),
                detection.scene(chosen).contact().word()));
    }

    public Message tests() {
        int count = detection.colliders().size();
        return frame.rules().pruned()
                ? Message.of(
                        "game.tests.pruned",
                        new PairLoop(detection.colliders(), frame.rules()).tests(),
                        Pair.countAmong(count))
                : Message.of("game.tests", count, count - 1, Pair.countAmong(count));
    }

    public List<Message> description() {
        List<Message> parts = new ArrayList<>(List.of(Message.of("sentence", counter())));
        detection.hits().stream()
                .limit(MOST_SPOKEN)
                .forEach(hit -> parts.add(Message.of("sentence", detection.name(hit))));
        if (detection.hits().size() > MOST_SPOKEN) {
            parts.add(Message.of("game.more", detection.hits().size() - MOST_SPOKEN));
        } else if (detection.hits().isEmpty()) {
            parts.add(Message.of("game.no-hits"));
        }
        crossing().ifPresent(parts::add);
        parts.add(status());
        return parts;
    }

    private boolean wasTested(Pair wanted) {
        boolean[] seen = {!frame.rules().pruned()};
        if (!seen[0]) {
            new PairLoop(detection.colliders(), frame.rules())
                    .visit((i, j) -> seen[0] |= i == wanted.i() && j == wanted.j());
        }
        return seen[0];
    }
}
