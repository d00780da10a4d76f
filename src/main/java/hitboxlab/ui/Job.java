package hitboxlab.ui;

import hitboxlab.app.App;
import hitboxlab.text.BadInput;
import java.awt.EventQueue;
import java.util.function.Consumer;

/** Work with the disk or the clipboard, done off Swing's thread. What it returns is then applied on that thread. */
interface Job {
    Consumer<App> run() throws BadInput;

    /** Each job has a thread of its own, so that none is cancelled, and the program waits for a save before it ends. */
    static void start(App app, Job job) {
        new Thread(
                        () -> {
                            try {
                                Consumer<App> result = job.run();
                                EventQueue.invokeLater(() -> result.accept(app));
                            } catch (BadInput bad) {
                                app.notices().show(bad.reason());
                            }
                        },
                        "job")
                .start();
    }
}
