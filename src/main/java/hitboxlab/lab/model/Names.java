package hitboxlab.lab.model;

import hitboxlab.check.recognize.CodeNames;
import hitboxlab.check.recognize.Measurement;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.External;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.Optional;

/** What the pictures call the rectangles and their measurements: the code's own names, or else the built-in tests'. */
public record Names(Optional<CodeNames> own) {
    public static final Names USUAL = new Names(Optional.empty());

    public String of(Which which) {
        return own.isPresent() ? own.get().of(which) : which.variable();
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
        return written(Measurement.Kind.OFFSET, axis, offsetEnd(axis)).orElse(axis.message("map.axis."));
    }

    public Message distance(Axis axis) {
        return written(Measurement.Kind.DISTANCE, axis, Which.R1).orElse(Message.of("axis.distance", offset(axis)));
    }

    public Message combined(Axis axis) {
        return written(Measurement.Kind.COMBINED, axis, Which.R1).orElse(axis.message("axis.halves."));
    }

    /** Words such as "top" then speak of the learner's game, and not of the stage. */
    boolean isUpsideDown(Axis axis) {
        return axis == Axis.Y && own.isPresent() && own.get().yGrowsUpward();
    }

    Message inASentence(Which which) {
        return of(which).equals(External.THIS) ? Message.of("step.own.this-object") : Message.of("verbatim", of(which));
    }

    /** In words, such as "the left edge of player". */
    Message describe(Measurement measurement) {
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
