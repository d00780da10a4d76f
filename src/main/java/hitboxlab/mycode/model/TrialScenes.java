package hitboxlab.mycode.model;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * The scenes that a function is tried on, small ones first. Fractions are binary, so that floats hold every one
 * exactly and no function is blamed for rounding.
 */
final class TrialScenes {
    /** The 13 ways in which two intervals can lie: the ranks of r1's ends and of r2's among four rising points. */
    private static final List<String> RELATIONS = List.of(
            "0123", "0112", "0213", "0102", "1203", "1202", "0101", "0212", "0312", "0201", "1302", "1201", "2301");

    private static final int LARGEST = 10_000;
    private static final int RANDOM_SCENES = 1_500;

    /** The longest stretch between two points, the farthest start from zero, and the parts of a unit. */
    private record Range(int stretch, int origin, int parts) {}

    private static final List<Range> RANGES = List.of(
            new Range(3, 0, 1),
            new Range(9, 0, 1),
            new Range(9, 20, 1),
            new Range(12, 20, 4),
            new Range(200, 500, 1),
            new Range(700, 9, 256),
            new Range(LARGEST, LARGEST, 1),
            new Range(LARGEST, LARGEST, 2));

    private final Random random = new Random(13);

    private TrialScenes() {}

    static List<Scene> all(boolean wholeNumbers) {
        TrialScenes trials = new TrialScenes();
        List<Range> ranges = RANGES.stream()
                .map(range -> wholeNumbers ? new Range(range.stretch, range.origin, 1) : range)
                .toList();
        List<Scene> scenes = new ArrayList<>();
        for (Range range : ranges) {
            for (int i = 0; i < 3 * RELATIONS.size() * RELATIONS.size(); i++) {
                scenes.add(scene(
                        trials.line(RELATIONS.get(i % 13), range), trials.line(RELATIONS.get(i / 13 % 13), range)));
            }
        }
        for (int i = 0; i < RANDOM_SCENES; i++) {
            Range range = ranges.get(i % ranges.size());
            scenes.add(scene(trials.anyLine(range), trials.anyLine(range)));
        }
        return scenes;
    }

    private static Scene scene(List<BigDecimal> x, List<BigDecimal> y) {
        return new Scene(
                new Rect(x.get(0), y.get(0), x.get(1), y.get(1)), new Rect(x.get(2), y.get(2), x.get(3), y.get(3)));
    }

    /** Position and size of r1, then of r2. One stretch in three is the least possible, for near misses at every size. */
    private List<BigDecimal> line(String relation, Range range) {
        int[] points = {random.nextInt(2 * range.origin * range.parts + 1) - range.origin * range.parts, 0, 0, 0};
        for (int i = 1; i < points.length; i++) {
            points[i] = points[i - 1]
                    + (random.nextInt(3) == 0
                            ? 1
                            : 1 + random.nextInt(range.stretch / (range.stretch == LARGEST ? 3 : 1)));
        }
        int[] ends = relation.chars().map(rank -> points[rank - '0']).toArray();
        return units(range, ends[0], ends[1] - ends[0], ends[2], ends[3] - ends[2]);
    }

    private List<BigDecimal> anyLine(Range range) {
        int at = random.nextInt(2 * range.stretch + 1) - range.stretch;
        return units(range, at, size(range), at + random.nextInt(2 * range.stretch + 1) - range.stretch, size(range));
    }

    private int size(Range range) {
        return random.nextInt(8) == 0 ? range.stretch : 1 + random.nextInt(range.stretch);
    }

    private static List<BigDecimal> units(Range range, int... parts) {
        return Arrays.stream(parts)
                .mapToObj(n -> BigDecimal.valueOf(n).divide(BigDecimal.valueOf(range.parts)))
                .toList();
    }
}
