package hitboxlab.files.storage;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Saves a moment after a change, on another thread, so that a burst of changes is written once. */
final class DelayedSave {
    private static final long PAUSE_MILLIS = 400;

    private final Runnable save;
    private final AtomicBoolean due = new AtomicBoolean();

    DelayedSave(Runnable save) {
        this.save = save;
    }

    void request() {
        if (due.compareAndSet(false, true)) {
            CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS)
                    .execute(() -> {
                        due.set(false);
                        save.run();
                    });
        }
    }
}
