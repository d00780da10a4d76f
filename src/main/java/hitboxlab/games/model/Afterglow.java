package hitboxlab.games.model;

import hitboxlab.games.world.Detection;
import hitboxlab.games.world.ShownCode;
import hitboxlab.games.world.StepSubject;
import hitboxlab.steps.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines that fired a moment ago. A hit may last one frame, which is too short to be seen. */
final class Afterglow {
    private static final int FRAMES = 24;

    private record Fired(int frame, Step<StepSubject> step) {}

    private final Map<Integer, Fired> byLine = new HashMap<>();
    private @Nullable ShownCode code;

    void note(int frame, Detection detection) {
        if (!detection.trace().code().equals(code)) {
            clear();
            code = detection.trace().code();
        }
        detection.trace().steps().stream()
                .filter(Step::fired)
                .forEach(step -> byLine.put(step.line(), new Fired(frame, step)));
    }

    void clear() {
        byLine.clear();
    }

    List<Step<StepSubject>> at(int frame, ShownCode shown) {
        return byLine.values().stream()
                .filter(fired -> shown.equals(code) && fired.frame <= frame && frame - fired.frame < FRAMES)
                .map(Fired::step)
                .toList();
    }
}
