package hitboxlab.lab.model;

import hitboxlab.check.recognize.Measurement;
import hitboxlab.check.recognize.StopMeaning;
import hitboxlab.check.recognize.Term;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A term whose value on this scene is not what the picture shows, or which is a place that the picture lacks. */
public record StrayValue(String code, Axis axis, BigDecimal value, Optional<Measurement> meant) {
    static List<StrayValue> at(StopMeaning meaning, Trace trace, Scene scene) {
        List<StrayValue> strays = new ArrayList<>();
        for (Term term : meaning.terms()) {
            trace.partAt(term.place())
                    .map(Trace.Part::value)
                    .filter(Value.Quantity.class::isInstance)
                    .map(Value::number)
                    .filter(value -> term.measurement()
                            .filter(measurement -> measurement.in(scene).compareTo(value) == 0)
                            .isEmpty())
                    .ifPresent(
                            value -> strays.add(new StrayValue(term.code(), term.axis(), value, term.measurement())));
        }
        return strays;
    }

    /** A length has no place on the stage. */
    public boolean isPlace() {
        return meant.isEmpty() || meant.get().isPlace();
    }

    Message sentence(Names names, Scene scene) {
        return meant.map(measurement -> Message.of(
                        isPlace() ? "step.own.misplaced" : "step.own.mismeasured",
                        names.describe(measurement),
                        value,
                        measurement.in(scene)))
                .orElse(Message.of("step.own.stray", BadInput.quote(code, 40), value));
    }
}
