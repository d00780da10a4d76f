package hitboxlab.check.recognize;

import static java.util.Objects.requireNonNull;

import hitboxlab.geometry.Scene;
import hitboxlab.steps.Measurement;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The numbers that one expression gave, by the trial scenes that reached it. */
record Series(Map<Scene, BigDecimal> values) {
    /** With fewer different numbers than this, a match could be chance. */
    private static final int FEWEST_DIFFERENT = 5;

    private static final double SLACK = 1e-6;

    boolean isTelling() {
        return values.values().stream()
                        .map(BigDecimal::doubleValue)
                        .distinct()
                        .limit(FEWEST_DIFFERENT)
                        .count()
                == FEWEST_DIFFERENT;
    }

    /** It gives the measurement that the expression equaled on every scene. */
    Optional<Measurement> measurement() {
        if (!isTelling()) {
            return Optional.empty();
        }
        List<Measurement> matches =
                Measurement.all().stream().filter(this::isAlways).toList();
        // Where the code takes every rectangle for a square, one size is both the half-width and the half-height.
        boolean ambiguousSize = matches.size() > 1
                && EnumSet.of(Measurement.Kind.HALF, Measurement.Kind.COMBINED)
                        .contains(matches.get(0).kind());
        return ambiguousSize ? Optional.empty() : matches.stream().findFirst();
    }

    private boolean isAlways(Measurement expected) {
        return values.entrySet().stream().allMatch(each -> each.getValue().compareTo(expected.in(each.getKey())) == 0);
    }

    Series minus(Function<Scene, BigDecimal> other) {
        Map<Scene, BigDecimal> differences = new LinkedHashMap<>();
        values.forEach((scene, value) -> differences.put(scene, value.subtract(other.apply(scene))));
        return new Series(differences);
    }

    /** On the scenes that reached both. */
    Series minus(Series other) {
        Map<Scene, BigDecimal> shared = new LinkedHashMap<>(values);
        shared.keySet().retainAll(other.values.keySet());
        return new Series(shared).minus(scene -> requireNonNull(other.values.get(scene)));
    }

    Series signs() {
        Map<Scene, BigDecimal> signs = new LinkedHashMap<>();
        values.forEach((scene, value) -> signs.put(scene, BigDecimal.valueOf(value.signum())));
        return new Series(signs);
    }

    /** The straight line on which every value lies when it is plotted against another number of its scene. */
    record Line(double slope, double constant) {
        boolean isProportion() {
            return Math.abs(slope) > SLACK && Math.abs(constant) < SLACK;
        }
    }

    Optional<Line> against(Function<Scene, BigDecimal> other) {
        List<double[]> points = values.entrySet().stream()
                .map(each -> new double[] {
                    other.apply(each.getKey()).doubleValue(), each.getValue().doubleValue()
                })
                .toList();
        if (points.isEmpty()) {
            return Optional.empty();
        }
        double[] first = points.get(0);
        double slope = points.stream()
                .filter(point -> point[0] != first[0])
                .mapToDouble(point -> (point[1] - first[1]) / (point[0] - first[0]))
                .findFirst()
                .orElse(0);
        Line line = new Line(slope, first[1] - slope * first[0]);
        return points.stream().allMatch(point -> Math.abs(slope * point[0] + line.constant - point[1]) < SLACK)
                ? Optional.of(line)
                : Optional.empty();
    }
}
