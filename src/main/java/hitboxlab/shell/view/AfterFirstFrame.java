package hitboxlab.shell.view;

import javax.swing.Timer;

/** Puts off work that the window can be drawn without. */
final class AfterFirstFrame {
    private static final int DELAY_MILLIS = 600;

    private AfterFirstFrame() {}

    static void run(Runnable work) {
        Timer timer = new Timer(DELAY_MILLIS, event -> work.run());
        timer.setRepeats(false);
        timer.start();
    }
}
