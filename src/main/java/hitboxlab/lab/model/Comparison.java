package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.lang.run.Value;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.StepCursor;
import hitboxlab.steps.Walk;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One of a built-in test's comparisons: as written, with its numbers, and whether it holds. Empty if it is skipped. */
public record Comparison(Axis axis, String code, String numbers, Optional<Boolean> holds, boolean isCurrent) {
    public static List<Comparison> allIn(Walk step) {
        List<Comparison> all = new ArrayList<>();
        for (int number = 1;
                step.cursor().isBuiltIn() && number <= step.cursor().count();
                number++) {
            StepCursor cursor = step.cursor().at(number);
            Highlight subject = cursor.highlight();
            if (subject.isComparison()) {
                Optional<Boolean> holds =
                        step.trace().resultOf(cursor.statement()).map(Value::holds);
                String numbers = holds.isPresent() ? step.trace().filledIn(cursor.statement(), Decimals::brief) : "";
                all.add(new Comparison(
                        subject.axis(),
                        cursor.expression(),
                        numbers,
                        holds,
                        number == step.cursor().number()));
            }
        }
        return all;
    }

    public Message description() {
        return Message.of(
                "sentence",
                Message.of(
                        "step.working", code, holds.<Object>map(String::valueOf).orElse(Message.of("step.skipped"))));
    }
}
