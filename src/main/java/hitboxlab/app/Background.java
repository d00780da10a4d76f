package hitboxlab.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs one slow job at a time, off the window's thread. A new job cancels the one before, whose result is dropped. */
final class Background {
    private final java.util.concurrent.Executor window;
    private final ExecutorService worker = new java.util.concurrent.ThreadPoolExecutor(
            0, 1, 5, TimeUnit.SECONDS, new java.util.concurrent.LinkedBlockingQueue<>(), Background::daemon);
    private Future<?> running = CompletableFuture.completedFuture(0);
    private int latest;

    /** Results are handed over by the given executor, on the thread that also starts the jobs. */
    Background(java.util.concurrent.Executor window) {
        this.window = window;
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "background");
        thread.setDaemon(true);
        return thread;
    }

    void cancel() {
        latest++;
        running.cancel(true);
    }

    <T> void run(Supplier<T> job, Consumer<T> then) {
        cancel();
        int mine = latest;
        running = worker.submit(() -> {
            try {
                T result = job.get();
                window.execute(() -> {
                    if (mine == latest) {
                        then.accept(result);
                    }
                });
            } catch (RuntimeException unexpected) {
                window.execute(() -> {
                    throw unexpected;
                });
            }
        });
    }
}
