package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Slide;
import hitboxlab.widgets.ViewHost;
import java.awt.Toolkit;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Drives a lab's slides, and the arrival of each step's mark. It ticks only while one is under way, so an idle window costs nothing. */
final class LabClock {
    private static final int ARRIVAL_MILLIS = 320;
    private final Lab lab;
    private final int slideMillis;
    private final ViewHost host;
    private final Timer timer = new Timer(15, null);
    private @Nullable Slide running;
    private long slideStarted;
    private long arrivalStarted;

    /** The whole picture counts as step 0. */
    private int step;

    private LabClock(Lab lab, ViewHost host, int slideMillis) {
        this.slideMillis = slideMillis;
        this.host = host;
        this.lab = lab;
    }

    static void drive(Lab lab, ViewHost host, int slideMillis) {
        LabClock clock = new LabClock(lab, host, slideMillis);
        clock.timer.addActionListener(event -> clock.tick());
        lab.listen(clock::notice);
    }

    private void notice() {
        int before = step;
        step = lab.state().isWhole() ? 0 : lab.state().cursor().number();
        if (step != before) {
            arrivalStarted = System.nanoTime();
            lab.advanceArrival(step == before + 1 && host.hasMotion() ? 0 : 1);
        }
        Slide slide = lab.slide().orElse(null);
        if (slide != null && !host.hasMotion()) {
            lab.advanceSlide(1);
            return;
        } else if (slide != null && !slide.equals(running)) {
            slideStarted = System.nanoTime();
        }
        running = slide;
        if (slide == null && lab.arrival() == 1) {
            timer.stop();
        } else {
            timer.start();
        }
    }

    private void tick() {
        if (lab.arrival() < 1) {
            lab.advanceArrival(eased(arrivalStarted, ARRIVAL_MILLIS));
        }
        lab.advanceSlide(eased(slideStarted, slideMillis));
        Toolkit.getDefaultToolkit().sync();
    }

    private static double eased(long started, int millis) {
        double time = Math.min(1, (System.nanoTime() - started) / (millis * 1e6));
        return time * time * (3 - 2 * time);
    }
}
