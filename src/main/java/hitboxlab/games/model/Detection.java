package hitboxlab.games.model;

import hitboxlab.geometry.Scene;
import hitboxlab.text.Message;
import java.util.BitSet;
import java.util.List;

/** What the first stage of a tick finds: the bodies that have colliders, and the pairs of them that hit. */
public record Detection(List<Body> colliders, List<Pair> hits, List<? extends Remark> remarks) {
    /** Something that a game has to say about a pair, beyond hit or miss. Running to the next hit stops at it. */
    public interface Remark {
        Pair pair();

        Message message();
    }

    public static Detection of(List<Body> bodies, Rules rules) {
        PairLoop loop = new PairLoop(bodies, rules);
        return new Detection(loop.colliders(), loop.hits(), List.of());
    }

    public Body first(Pair pair) {
        return colliders.get(pair.i());
    }

    public Body second(Pair pair) {
        return colliders.get(pair.j());
    }

    public boolean isBetween(Pair pair, BodyKind one, BodyKind other) {
        BodyKind a = first(pair).kind();
        BodyKind b = second(pair).kind();
        return (a.equals(one) && b.equals(other)) || (a.equals(other) && b.equals(one));
    }

    public boolean anyHit(BodyKind one, BodyKind other) {
        return hits.stream().anyMatch(pair -> isBetween(pair, one, other));
    }

    /** The indexes of the colliders that are in some hit. */
    public BitSet inAHit() {
        BitSet indexes = new BitSet();
        for (Pair pair : hits) {
            indexes.set(pair.i());
            indexes.set(pair.j());
        }
        return indexes;
    }

    public Message name(Pair pair) {
        return Message.of("game.pair", first(pair).name(), second(pair).name());
    }

    public Scene scene(Pair pair) {
        return new Scene(first(pair).rect(), second(pair).rect());
    }
}
