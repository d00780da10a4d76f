package hitboxlab.steps;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.External;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;

/**
 * What the pictures call the rectangles and their measurements. The built-in tests have their variables' names. Other
 * code has its own names, and plain words for what it does not name, since its "vx" may hold something else.
 */
public record Names(Optional<Own> own) {
    public static final Names USUAL = new Names(Optional.empty());

    /** For code that has not been read, or cannot run. */
    public static Names plain() {
        Map<Which, String> rectangles = Map.of(Which.R1, Which.R1.variable(), Which.R2, Which.R2.variable());
        return new Names(Optional.of(new Own(rectangles, Map.of(), Map.of(), false)));
    }

    /** The owners are the words of the code that belong to one rectangle. */
    public record Own(
            Map<Which, String> rectangles,
            Map<Measurement, String> measurements,
            Map<String, Which> owners,
            boolean yGrowsUpward) {}

    public String of(Which which) {
        return own.map(names -> names.rectangles.get(which)).orElse(which.variable());
    }

    /** The rectangle that a word of the code stands for, so that it can have that rectangle's color. */
    public Optional<Which> ownerOf(String word) {
        return own.map(names -> names.owners.get(word));
    }

    public Message edge(Axis axis, Which which, boolean far) {
        if (own.isEmpty()) {
            return axis.message(far ? "stage.far." : "stage.near.", which.number());
        }
        return written(far ? Measurement.Kind.FAR : Measurement.Kind.NEAR, axis, which)
                .orElse(axis.message(far != isUpsideDown(axis) ? "edge.far." : "edge.near."));
    }

    /** The rectangle whose center the offset runs to. It is r1, unless the code subtracts only the other way round. */
    public Which offsetEnd(Axis axis) {
        return own.isPresent()
                        && written(Measurement.Kind.OFFSET, axis, Which.R1).isEmpty()
                        && written(Measurement.Kind.OFFSET, axis, Which.R2).isPresent()
                ? Which.R2
                : Which.R1;
    }

    /** With the sign that goes with its name. */
    public BigDecimal offsetOf(IntervalPair intervals, Axis axis) {
        return offsetEnd(axis) == Which.R1
                ? intervals.offset()
                : intervals.offset().negate();
    }

    public Message offset(Axis axis) {
        return written(Measurement.Kind.OFFSET, axis, offsetEnd(axis))
                .orElse(own.isEmpty() ? axis.message("map.axis.") : axis.message("plain.offset."));
    }

    public Message distance(Axis axis) {
        boolean hasOffset = own.isEmpty()
                || written(Measurement.Kind.OFFSET, axis, offsetEnd(axis)).isPresent();
        return written(Measurement.Kind.DISTANCE, axis, Which.R1)
                .orElse(hasOffset ? Message.of("axis.distance", offset(axis)) : axis.message("plain.distance."));
    }

    public Message combined(Axis axis) {
        return written(Measurement.Kind.COMBINED, axis, Which.R1)
                .orElse(own.isEmpty() ? axis.message("axis.halves.") : axis.message("plain.combined."));
    }

    /** Words such as "top" then speak of the learner's game, and not of the stage. */
    public boolean isUpsideDown(Axis axis) {
        return axis == Axis.Y && own.isPresent() && own.get().yGrowsUpward();
    }

    public Message inASentence(Which which) {
        return of(which).equals(External.THIS) ? Message.of("step.own.this-object") : Message.of("verbatim", of(which));
    }

    /** In words, such as "the left edge of player". */
    public Message describe(Measurement measurement) {
        Axis axis = measurement.axis();
        Measurement said = measurement.isEdge() && isUpsideDown(axis)
                ? Measurement.edge(axis, measurement.which(), measurement.kind() == Measurement.Kind.NEAR)
                : measurement;
        return axis.message("measure." + Message.slug(said.kind()) + ".", inASentence(said.which()));
    }

    private Optional<Message> written(Measurement.Kind kind, Axis axis, Which which) {
        if (own.isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(own.get().measurements().get(new Measurement(kind, axis, which)))
                .map(name -> Message.of("verbatim", name));
    }
}
