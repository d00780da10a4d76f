package hitboxlab.shell.model;

import hitboxlab.text.BadInput;
import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Does slow work off the window's thread, one piece at a time and in order. The program waits for it before it ends.
 */
public final class WorkQueue {
    public interface Work {
        void run() throws BadInput;
    }

    private final Executor worker =
            new ThreadPoolExecutor(0, 1, 200, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>());
    private final Notices notices;

    public WorkQueue(Notices notices) {
        this.notices = notices;
    }

    /** Bad input ends the work and becomes a notice. */
    public void add(Work work) {
        worker.execute(() -> {
            try {
                work.run();
            } catch (BadInput bad) {
                notices.show(bad.reason());
            }
        });
    }

    /** A piece of work reads a model or asks a question on the window's thread, and waits. */
    public static <T> T askWindow(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, EventQueue::invokeLater).join();
    }

    /** A piece of work changes a model on the window's thread, and waits. */
    public static void onWindow(Runnable change) {
        CompletableFuture.runAsync(change, EventQueue::invokeLater).join();
    }
}
