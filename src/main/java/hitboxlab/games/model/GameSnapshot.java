package hitboxlab.games.model;

import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What there is to see of a game just now. The pair is marked only while the game is paused. The tested pairs are
 * listed if they are pruned or few; otherwise they are simply all pairs.
 */
public record GameSnapshot(
        GameFrame frame,
        Detection detection,
        Optional<Pair> pair,
        boolean pairHasMet,
        List<Pair> tested,
        boolean outlines,
        boolean playing) {
    /** Up to this many colliders, the pairs are few enough to be listed and numbered. */
    public static final int FEW = 20;

    private static final int MOST_SPOKEN = 8;

    public static GameSnapshot of(GameRunner runner) {
        GameFrame frame = runner.frame();
        List<Body> colliders = runner.detection().colliders();
        boolean listed = frame.rules().isOn(PairLoop.PRUNED) || colliders.size() <= FEW;
        Optional<Pair> pair = runner.isPlaying() ? Optional.empty() : runner.marked();
        return new GameSnapshot(
                frame,
                runner.detection(),
                pair,
                pair.filter(runner::haveMet).isPresent(),
                listed ? new PairLoop(colliders, frame.rules()).testedPairs() : List.of(),
                runner.has(GameRunner.Option.OUTLINES),
                runner.isPlaying());
    }

    public boolean isPruned() {
        return frame.rules().isOn(PairLoop.PRUNED);
    }

    public Message counter() {
        return Message.of("game.frame", frame.number());
    }

    public Message status() {
        return frame.world().outcome() == World.Outcome.WON
                ? Message.of("game.won")
                : frame.world().status(frame.rules(), detection);
    }

    public Optional<Message> remark() {
        return detection.remarks().stream().findFirst().map(Detection.Remark::message);
    }

    public Optional<Message> pairVerdict() {
        return pairVerdict(pairHasMet);
    }

    /** For an accessible description, which keeps to the three cases' own words. */
    public Optional<Message> spokenPairVerdict() {
        return pairVerdict(false);
    }

    private Optional<Message> pairVerdict(boolean haveMet) {
        if (detection.remarks().stream().anyMatch(remark -> pair.equals(Optional.of(remark.pair())))) {
            return remark();
        }
        if (pair.isPresent() && isPruned() && !tested.contains(pair.get())) {
            return Optional.of(Message.of("game.pair.pruned", detection.name(pair.get())));
        }
        return pair.map(chosen -> Message.of(
                detection.hits().contains(chosen) ? "game.pair.hit" : "game.pair.miss",
                detection.name(chosen),
                detection.scene(chosen).contact().heading(haveMet)));
    }

    public Message tests() {
        int count = detection.colliders().size();
        return isPruned()
                ? Message.of("game.tests.pruned", tested.size(), Pair.countAmong(count))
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
        remark().ifPresent(parts::add);
        parts.add(status());
        return parts;
    }
}
