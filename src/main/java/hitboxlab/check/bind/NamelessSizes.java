package hitboxlab.check.bind;

import hitboxlab.check.names.Guess;
import hitboxlab.check.names.Meaning;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.External;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words that the vocabulary lacks may be the sizes that are missing, if there are just enough of them. */
final class NamelessSizes {
    private static final Meaning WIDTH = new Meaning(Meaning.Feature.SIZE, Meaning.Along.X);
    private static final Meaning HEIGHT = new Meaning(Meaning.Feature.SIZE, Meaning.Along.Y);
    private static final Meaning SIDE = new Meaning(Meaning.Feature.SIZE, Meaning.Along.BOTH);

    private NamelessSizes() {}

    /** They are tried as widths and heights, as the sides of squares, or as one size that both rectangles have. */
    static List<Map<External, Source>> ways(List<NumberInput> nameless, Owners owners) {
        List<Source.Measure> own = new ArrayList<>();
        List<Source.Measure> shared = new ArrayList<>();
        for (Meaning size : List.of(WIDTH, HEIGHT)) {
            owners.lacking(size).forEach(which -> own.add(new Source.Measure(which, size)));
            shared.add(new Source.Measure(Which.R1, size, true));
        }
        List<Source.Measure> sides = owners.lacking(WIDTH).stream()
                .filter(which -> owners.lacksSize(which, HEIGHT))
                .map(which -> new Source.Measure(which, SIDE))
                .toList();
        List<List<Source.Measure>> kinds = sides.size() == 2
                ? List.of(own, sides, shared, List.of(new Source.Measure(Which.R1, SIDE, true)))
                : List.of(own, sides);
        List<Map<External, Source>> ways = new ArrayList<>();
        for (List<Source.Measure> sizes : kinds) {
            if (sizes.size() == nameless.size() && !sizes.isEmpty()) {
                assign(nameless, sizes, Map.of(), owners, ways);
            }
        }
        return ways;
    }

    private static void assign(
            List<NumberInput> inputs,
            List<Source.Measure> sizes,
            Map<External, Source> soFar,
            Owners owners,
            List<Map<External, Source>> ways) {
        if (soFar.size() == inputs.size()) {
            ways.add(soFar);
            return;
        }
        External thing = inputs.get(soFar.size()).thing();
        Optional<Which> owner = thing.isOutermost() || thing.parent().name().equals(External.THIS)
                ? owners.markedIn(thing.name())
                : owners.relatedTo(Guess.owner(thing.parent().path(), ""));
        for (Source.Measure size : sizes) {
            boolean fits =
                    owner.map(which -> which == size.which() && !size.shared()).orElse(true);
            if (fits && !soFar.containsValue(size) && agreesWithNamesakes(thing, size, soFar)) {
                Map<External, Source> more = new LinkedHashMap<>(soFar);
                more.put(thing, size);
                assign(inputs, sizes, more, owners, ways);
            }
        }
    }

    /** One word cannot be one rectangle's width and the other's height. */
    private static boolean agreesWithNamesakes(External thing, Source.Measure size, Map<External, Source> soFar) {
        return soFar.entrySet().stream()
                .noneMatch(other -> other.getKey().name().equals(thing.name())
                        && !((Source.Measure) other.getValue()).meaning().equals(size.meaning()));
    }
}
