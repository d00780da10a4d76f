package hitboxlab.lab.model;

import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.steps.StepCursor;
import hitboxlab.steps.Walk;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where a run in double, float or int first gives another value than the exact run does. */
public final class RoundingDifference {
    private RoundingDifference() {}

    public static List<Message> of(StepCursor cursor, Scene scene) {
        Trace run = cursor.listing().run(scene, cursor.numbers());
        List<Message> said = new ArrayList<>();
        if (cursor.numbers() != NumberKind.EXACT) {
            said.add(first(cursor, scene, run, cursor.listing().run(scene)).orElse(Message.of("departure.none")));
        }
        if (run.cutAFraction()) {
            said.add(Message.of("departure.cut"));
        }
        return said;
    }

    private static Optional<Message> first(StepCursor cursor, Scene scene, Trace run, Trace exact) {
        for (int number = 1; number <= cursor.count(); number++) {
            // As text, so that no digit is left out: the difference is often in the seventeenth.
            Optional<String> ours =
                    new Walk(scene, cursor.at(number), run).result().map(value -> value.text(Decimals::plain));
            Optional<String> truth =
                    new Walk(scene, cursor.at(number), exact).result().map(value -> value.text(Decimals::plain));
            if (ours.isPresent() && truth.isPresent() && !truth.equals(ours)) {
                return Optional.of(Message.of("departure.at", number, ours.get(), truth.get()));
            }
        }
        return Optional.empty();
    }
}
