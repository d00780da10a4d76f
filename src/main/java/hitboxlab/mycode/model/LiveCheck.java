package hitboxlab.mycode.model;

import hitboxlab.state.Background;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Checks a draft off the window's thread. A newer request cancels the one before. */
final class LiveCheck {
    /** Longer than the gap between two keys of a word, so that nothing changes on the screen in the middle of one. */
    private static final long PAUSE_MILLIS = 350;
    /** The work begins within the pause, so that a usual function's verdict is ready when the pause ends. */
    private static final long START_MILLIS = 100;

    private final Background background;

    LiveCheck(Executor window) {
        background = new Background(window);
    }

    <T> void start(Supplier<T> check, T crashed, boolean afterPause, Consumer<T> show) {
        long asked = System.nanoTime();
        background.run(
                () -> {
                    if (afterPause && !waitUntil(asked, START_MILLIS)) {
                        return crashed;
                    }
                    T checked = check.get();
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
