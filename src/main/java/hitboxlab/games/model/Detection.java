package hitboxlab.games.model;

import hitboxlab.geometry.Scene;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the first stage of a tick finds. A crossing is a laser that went clean through a squid between two frames;
 * it is among the hits only under the swept test.
 */
public record Detection(List<Body> colliders, List<Pair> hits, List<Crossing> crossings) {
    public static Detection of(List<Body> bodies, Rules rules) {
        PairLoop loop = new PairLoop(bodies, rules);
        List<Pair> hits = loop.hits();
        if (!rules.swept()
                && bodies.stream().noneMatch(body -> body.kind() == Body.Kind.LASER && body.dy() < -Body.UNIT)) {
            return new Detection(loop.colliders(), hits, List.of());
        }
        List<Crossing> crossings = new ArrayList<>();
        Map<Integer, BigDecimal> stoppedAt = new HashMap<>();
        for (Crossing crossing : Crossing.among(loop.colliders())) {
            boolean reached = stoppedAt
                            .computeIfAbsent(crossing.laser().number(), laser -> crossing.time())
                            .compareTo(crossing.time())
                    == 0;
            if (rules.swept() && !reached) {
                // The laser stopped at an earlier squid, so it never got to this one.
                hits.remove(crossing.pair());
            } else if (!hits.contains(crossing.pair())) {
                crossings.add(crossing);
                if (rules.swept()) {
                    hits.add(crossing.pair());
                }
            }
        }
        Collections.sort(hits);
        return new Detection(loop.colliders(), hits, crossings);
    }

    public Body first(Pair pair) {
        return colliders.get(pair.i());
    }

    public Body second(Pair pair) {
        return colliders.get(pair.j());
    }

    boolean isBetween(Pair pair, Body.Kind one, Body.Kind other) {
        Body.Kind a = first(pair).kind();
        Body.Kind b = second(pair).kind();
        return (a == one && b == other) || (a == other && b == one);
    }

    boolean anyHit(Body.Kind one, Body.Kind other) {
        return hits.stream().anyMatch(pair -> isBetween(pair, one, other));
    }

    public Message name(Pair pair) {
        return Message.of("game.pair", first(pair).name(), second(pair).name());
    }

    public Scene scene(Pair pair) {
        return new Scene(first(pair).rect(), second(pair).rect());
    }
}
