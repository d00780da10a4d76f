package hitboxlab.check.recognize;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;
import hitboxlab.steps.Measurement;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A value that moves with one rectangle along one axis, but is none of its edges: a place of that rectangle, plus a
 * multiple of some size, plus a constant. The share says how many sizes it lies past the near edge.
 */
record NearMiss(Axis axis, Which which, double share) {
    static Optional<NearMiss> of(Series series) {
        if (!series.isTelling()) {
            return Optional.empty();
        }
        return Measurement.all().stream()
                .filter(Measurement::isPlace)
                .flatMap(anchor -> from(anchor, series.minus(anchor::in)))
                .findFirst();
    }

    private static Stream<NearMiss> from(Measurement anchor, Series rest) {
        double share = anchor.kind() == Measurement.Kind.FAR ? 1 : anchor.kind() == Measurement.Kind.CENTER ? 0.5 : 0;
        return Stream.of(Which.values())
                .flatMap(which -> Stream.of(Axis.values())
                        .flatMap(axis -> rest.against(scene -> scene.get(which).size(axis)).stream()))
                .map(line -> new NearMiss(anchor.axis(), anchor.which(), share + line.slope()));
    }

    /** A whole size before the near edge is where some right tests put a limit, so nothing is said of that. */
    Optional<Measurement> nearest() {
        if (share <= -0.75) {
            return Optional.empty();
        }
        Measurement.Kind kind =
                share < 0.25 ? Measurement.Kind.NEAR : share < 0.75 ? Measurement.Kind.CENTER : Measurement.Kind.FAR;
        return Optional.of(new Measurement(kind, axis, which));
    }
}
