package hitboxlab.mycode.model;

import hitboxlab.code.bind.Choices;
import hitboxlab.code.run.NumberKind;
import hitboxlab.mycode.check.Report;
import hitboxlab.state.Background;
import hitboxlab.text.Message;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Checks a draft off the window's thread. A newer request cancels the one before. */
final class LiveCheck {
    /** Longer than the gap between two keys of a word, so that nothing changes on the screen in the middle of one. */
    private static final long PAUSE_MILLIS = 350;
    /** The work begins within the pause, so that a usual function's verdict is ready when the pause ends. */
    private static final long START_MILLIS = 100;

    private static final Report CRASHED = Report.refusing(Message.of("function.crashed"));

    private final FunctionTool.Checker checker;
    private final Background background;
    private final Consumer<CheckedDraft> show;

    LiveCheck(FunctionTool.Checker checker, Executor window, Consumer<CheckedDraft> show) {
        this.checker = checker;
        this.show = show;
        background = new Background(window);
    }

    void start(Draft draft, Choices choices, NumberKind numbers, boolean afterPause) {
        long id = draft.id();
        String source = draft.text();
        long asked = System.nanoTime();
        CheckedDraft crashed = CheckedDraft.of(id, source, numbers, CRASHED);
        background.run(
                () -> {
                    if (afterPause && !waitUntil(asked, START_MILLIS)) {
                        return crashed;
                    }
                    CheckedDraft checked =
                            CheckedDraft.of(id, source, numbers, checker.check(source, choices, numbers));
                    if (afterPause) {
                        waitUntil(asked, PAUSE_MILLIS);
                    }
                    return checked;
                },
                crashed,
                show);
    }

    /** False if the check was cancelled meanwhile. Its result is then never shown. */
    private static boolean waitUntil(long askedNanos, long millisLater) {
        try {
            TimeUnit.NANOSECONDS.sleep(askedNanos + TimeUnit.MILLISECONDS.toNanos(millisLater) - System.nanoTime());
            return true;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
