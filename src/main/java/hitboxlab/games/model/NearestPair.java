package hitboxlab.games.model;

import hitboxlab.games.world.AllPairs;
import hitboxlab.games.world.Body;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.Pair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds, of the pairs that a game tests, the one that is closest to a hit. */
final class NearestPair {
    private NearestPair() {}

    static Optional<Pair> of(Detection detection) {
        return nearest(detection.tested(), detection);
    }

    /** Only pairs that have all of these bodies count. There is none if the bodies are gone. */
    static Optional<Pair> with(List<Body> bodies, Detection detection) {
        List<Integer> places = bodies.stream()
                .map(detection::placeOf)
                .filter(place -> place >= 0)
                .toList();
        if (places.isEmpty()) {
            return Optional.empty();
        }
        List<Pair> pairs = new ArrayList<>(testedWith(places.get(0), detection));
        pairs.removeIf(pair -> !List.of(pair.i(), pair.j()).containsAll(places));
        return nearest(pairs, detection);
    }

    /** The largest crowd has too many pairs to go through in every frame. */
    private static List<Pair> testedWith(int place, Detection detection) {
        if (detection.tested() instanceof AllPairs) {
            return IntStream.range(0, detection.colliders().size())
                    .filter(other -> other != place)
                    .mapToObj(other -> Pair.of(place, other))
                    .toList();
        }
        return detection.tested().stream()
                .filter(pair -> pair.i() == place || pair.j() == place)
                .toList();
    }

    private static Optional<Pair> nearest(List<Pair> pairs, Detection detection) {
        return pairs.stream()
                .min(Comparator.comparingInt(pair -> detection.first(pair).gapTo(detection.second(pair))));
    }
}
