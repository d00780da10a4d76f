package hitboxlab;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Scenes for tests: written out, or generated to cover every way in which two intervals can lie. */
public final class Scenes {
    private Scenes() {}

    public static Rect rect(String text) {
        List<BigDecimal> n = Stream.of(text.split(","))
                .map(String::strip)
                .map(BigDecimal::new)
                .toList();
        return new Rect(n.get(0), n.get(1), n.get(2), n.get(3));
    }

    public static Scene scene(String r1, String r2) {
        return new Scene(rect(r1), rect(r2));
    }

    /** The 13 relations, each as the ranks of r1's low and high and r2's low and high among four rising points. */
    public static final List<List<Integer>> RELATIONS = List.of(
            List.of(0, 1, 2, 3),
            List.of(0, 1, 1, 2),
            List.of(0, 2, 1, 3),
            List.of(0, 1, 0, 2),
            List.of(1, 2, 0, 3),
            List.of(1, 2, 0, 2),
            List.of(0, 1, 0, 1),
            List.of(0, 2, 1, 2),
            List.of(0, 3, 1, 2),
            List.of(0, 2, 0, 1),
            List.of(1, 3, 0, 2),
            List.of(1, 2, 0, 1),
            List.of(2, 3, 0, 1));

    /** All 13 x 13 relations, in both argument orders, on two sets of four rising points. */
    public static List<Scene> everyRelation(List<BigDecimal> xs, List<BigDecimal> ys) {
        List<Scene> scenes = new ArrayList<>();
        for (List<Integer> x : RELATIONS) {
            for (List<Integer> y : RELATIONS) {
                Scene scene = new Scene(
                        between(xs.get(x.get(0)), xs.get(x.get(1)), ys.get(y.get(0)), ys.get(y.get(1))),
                        between(xs.get(x.get(2)), xs.get(x.get(3)), ys.get(y.get(2)), ys.get(y.get(3))));
                scenes.add(scene);
                scenes.add(scene.swapped());
            }
        }
        return scenes;
    }

    private static Rect between(BigDecimal left, BigDecimal right, BigDecimal top, BigDecimal bottom) {
        return new Rect(left, top, right.subtract(left), bottom.subtract(top));
    }

    /** Four rising points: whole, in tenths, or with 40 places. */
    public static Arbitrary<List<BigDecimal>> points() {
        return Combinators.combine(
                        Arbitraries.longs()
                                .between(-400_000_000, 400_000_000)
                                .set()
                                .ofSize(4),
                        Arbitraries.of(0, 1, 7, 40))
                .as((digits, places) -> digits.stream()
                        .sorted()
                        .map(d -> BigDecimal.valueOf(d, places))
                        .toList());
    }

    /** Small numbers, so that edges often coincide; sizes may be zero or negative. */
    public static Arbitrary<Scene> crowded() {
        return Combinators.combine(Arbitraries.integers().between(-9, 9).list().ofSize(8), Arbitraries.of(0, 0, 1))
                .as((digits, places) -> {
                    List<BigDecimal> n = digits.stream()
                            .map(d -> BigDecimal.valueOf(d, places))
                            .toList();
                    return Scene.of(n);
                });
    }
}
