package hitboxlab.games.model;

import hitboxlab.games.world.AllPairs;
import hitboxlab.games.world.Body;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.Pair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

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
        return nearest(detection.tested().isEmpty() ? new AllPairs(count) : detection.tested(), detection);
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
        int place = places.get(0);
        boolean searchesTested = detection.tested().size() <= MOST_SEARCHED;
        List<Pair> tested = new ArrayList<>();
        List<Pair> ofTwoKinds = new ArrayList<>();
        List<Pair> all = new ArrayList<>();
        for (int other = 0; other < detection.colliders().size(); other++) {
            if (other == place) {
                continue;
            }
            Pair pair = Pair.of(other, place);
            all.add(pair);
            if (searchesTested && detection.tested().contains(pair)) {
                tested.add(pair);
            } else if (!detection
                    .first(pair)
                    .kind()
                    .equals(detection.second(pair).kind())) {
                ofTwoKinds.add(pair);
            }
        }
        if (!tested.isEmpty()) {
            return nearest(tested, detection);
        }
        return nearest(ofTwoKinds.isEmpty() ? all : ofTwoKinds, detection);
    }

    private static Optional<Pair> nearest(List<Pair> pairs, Detection detection) {
        return pairs.stream()
                .min(Comparator.comparingInt(pair -> detection.first(pair).gapTo(detection.second(pair))));
    }
}
