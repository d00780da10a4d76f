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
import java.util.stream.Stream;

/** Words that the vocabulary lacks may be the sizes that are missing, if there are just enough of them. */
final class NamelessSizes {

    private NamelessSizes() {}

    /** They are tried as widths and heights, as the sides of squares, or as one size that both rectangles have. */
    static List<Map<External, Source.Measure>> ways(List<NumberInput> nameless, Owners owners) {
        List<Source.Measure> own = new ArrayList<>();
        List<Source.Measure> shared = new ArrayList<>();
        for (Meaning size : List.of(Meaning.WIDTH, Meaning.HEIGHT)) {
            owners.lacking(size).forEach(which -> own.add(new Source.Measure(which, size)));
            shared.add(new Source.Measure(Which.R1, size, true));
        }
        List<Source.Measure> sides = Stream.of(Which.values())
                .filter(owners::hasNoSize)
                .map(which -> new Source.Measure(which, Meaning.SIDE))
                .toList();
        List<List<Source.Measure>> kinds = sides.size() == 2
                ? List.of(own, sides, shared, List.of(new Source.Measure(Which.R1, Meaning.SIDE, true)))
                : List.of(own, sides);
        List<Map<External, Source.Measure>> all = new ArrayList<>();
        for (List<Source.Measure> sizes : kinds) {
            if (sizes.size() == nameless.size() && !sizes.isEmpty()) {
                all.addAll(sharedOut(sizes, nameless, owners));
            }
        }
        return all;
    }

    /** It lists each way to give every input one of the sizes. One word cannot be one rectangle's width and the other's height. */
    private static List<Map<External, Source.Measure>> sharedOut(
            List<Source.Measure> sizes, List<NumberInput> inputs, Owners owners) {
        List<Map<External, Source.Measure>> ways = List.of(Map.of());
        for (NumberInput input : inputs) {
            External thing = input.thing();
            Optional<Which> owner = thing.isOutermost() || thing.parent().name().equals(External.THIS)
                    ? owners.markedIn(thing.name())
                    : owners.relatedTo(Guess.owner(thing.parent().path(), ""));
            List<Map<External, Source.Measure>> longer = new ArrayList<>();
            for (Map<External, Source.Measure> way : ways) {
                for (Source.Measure size : sizes) {
                    boolean fits = owner.isEmpty() || (owner.get() == size.which() && !size.shared());
                    boolean clashes = way.entrySet().stream()
                            .anyMatch(other -> other.getKey().name().equals(thing.name())
                                    && !other.getValue().meaning().equals(size.meaning()));
                    if (fits && !clashes && !way.containsValue(size)) {
                        Map<External, Source.Measure> more = new LinkedHashMap<>(way);
                        more.put(thing, size);
                        longer.add(more);
                    }
                }
            }
            ways = longer;
        }
        return ways;
    }
}
