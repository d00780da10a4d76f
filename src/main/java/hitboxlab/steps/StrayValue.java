package hitboxlab.steps;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.Optional;

/** A term whose value on this scene is not what the picture shows, or which is a place that the picture lacks. */
public record StrayValue(String code, Axis axis, BigDecimal value, Optional<Measurement> meant) {

    /** A length has no place on the stage. */
    public boolean isPlace() {
        return meant.isEmpty() || meant.get().isPlace();
    }

    public Message sentence(Names names, Scene scene) {
        return meant.map(measurement -> Message.of(
                        isPlace() ? "step.own.misplaced" : "step.own.mismeasured",
                        names.describe(measurement),
                        value,
                        measurement.in(scene)))
                .orElse(Message.of("step.own.stray", BadInput.quote(code, 40), value));
    }
}
