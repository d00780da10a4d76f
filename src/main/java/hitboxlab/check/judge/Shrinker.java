package hitboxlab.check.judge;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** This class makes a counterexample plainer step by step, for a fault that needs special numbers to show. */
final class Shrinker {
    private static final int MOST_TRIES = 4_000;
    private static final BigDecimal HALF = new BigDecimal("0.5");

    private Shrinker() {}

    static Scene shrink(Scene start, UnaryOperator<Scene> fitting, Predicate<Scene> stillFails) {
        Scene best = start;
        int tries = 0;
        for (boolean improved = true; improved && tries < MOST_TRIES; ) {
            improved = false;
            for (Scene neighbor : neighbors(best)) {
                Scene candidate = neighbor.hasPlainSizes() ? fitting.apply(neighbor) : best;
                if (PlainScenes.cost(candidate) < PlainScenes.cost(best)) {
                    tries++;
                    if (stillFails.test(candidate)) {
                        best = candidate;
                        improved = true;
                    }
                }
            }
        }
        return best;
    }

    private static List<Scene> neighbors(Scene scene) {
        List<Scene> all = new ArrayList<>();
        for (Axis axis : Axis.values()) {
            BigDecimal low = scene.along(axis).union().low();
            List<UnaryOperator<BigDecimal>> changes = List.of(
                    n -> n.multiply(HALF).setScale(0, RoundingMode.FLOOR),
                    n -> n.multiply(HALF).setScale(0, RoundingMode.CEILING),
                    n -> n.setScale(0, RoundingMode.FLOOR),
                    n -> n.setScale(0, RoundingMode.CEILING),
                    n -> n.add(n),
                    n -> n.setScale(0, RoundingMode.FLOOR).add(HALF),
                    n -> n.subtract(BigDecimal.ONE),
                    n -> n.subtract(BigDecimal.valueOf(2)),
                    n -> n.add(BigDecimal.ONE),
                    n -> n.subtract(low));
            // Each change is tried on every subset of the axis's four numbers, since edges often must move together.
            for (UnaryOperator<BigDecimal> change : changes) {
                // The four bits of a subset stand for r1's position and size, and then r2's.
                for (int subset = 0b1111; subset > 0; subset--) {
                    all.add(new Scene(
                            changed(scene.r1(), axis, change, subset), changed(scene.r2(), axis, change, subset >> 2)));
                }
            }
        }
        return all;
    }

    private static Rect changed(Rect rect, Axis axis, UnaryOperator<BigDecimal> change, int subset) {
        return rect.with(
                axis,
                (subset & 1) == 0 ? rect.position(axis) : change.apply(rect.position(axis)),
                (subset & 2) == 0 ? rect.size(axis) : change.apply(rect.size(axis)));
    }
}
