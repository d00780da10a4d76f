package hitboxlab.games.model;

import hitboxlab.games.world.AllPairs;
import hitboxlab.games.world.Body;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.Pair;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the pair that is closest to a hit. Pairs that the game tests come before any others. */
final class NearestPair {
    /** Beyond this many tests, only the first collider's pairs are looked at. */
    private static final int MOST_SEARCHED = 1_000;

    private NearestPair() {}

    static Optional<Pair> of(Detection detection) {
        if (detection.tested().size() > MOST_SEARCHED) {
            return with(detection.colliders().subList(0, 1), detection);
        }
        int count = detection.colliders().size();
        return nearest(detection.tested().stream(), detection)
                .or(() -> nearest(new AllPairs(count).stream(), detection));
    }

    /** Only pairs that have all of these bodies count. There is none if the bodies are gone. */
    static Optional<Pair> with(List<Body> bodies, Detection detection) {
        List<Integer> places = bodies.stream()
                .map(detection::placeOf)
                .filter(place -> place >= 0)
                .toList();
        if (places.size() != 1) {
            return places.isEmpty() ? Optional.empty() : Optional.of(Pair.of(places.get(0), places.get(1)));
        }
        List<Pair> own = IntStream.range(0, detection.colliders().size())
                .filter(other -> other != places.get(0))
                .mapToObj(other -> Pair.of(other, places.get(0)))
                .toList();
        boolean searchesTested = detection.tested().size() <= MOST_SEARCHED;
        return nearest(
                        own.stream()
                                .filter(pair ->
                                        searchesTested && detection.tested().contains(pair)),
                        detection)
                .or(() -> nearest(
                        own.stream()
                                .filter(pair -> !detection
                                        .first(pair)
                                        .kind()
                                        .equals(detection.second(pair).kind())),
                        detection))
                .or(() -> nearest(own.stream(), detection));
    }

    private static Optional<Pair> nearest(Stream<Pair> pairs, Detection detection) {
        return pairs.min(Comparator.comparingInt(pair -> detection.first(pair).gapTo(detection.second(pair))));
    }
}
