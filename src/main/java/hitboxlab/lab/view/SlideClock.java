package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Slide;
import hitboxlab.widgets.ViewHost;
import java.awt.Toolkit;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Drives a lab's slides. It ticks only while one is under way, so an idle window costs nothing. */
final class SlideClock {

    private final Lab lab;
    private final int millis;
    private final ViewHost host;
    private final Timer timer = new Timer(15, null);
    private @Nullable Slide running;
    private long started;

    private SlideClock(Lab lab, ViewHost host, int millis) {
        this.millis = millis;
        this.host = host;
        this.lab = lab;
    }

    static void drive(Lab lab, ViewHost host, int millis) {
        SlideClock clock = new SlideClock(lab, host, millis);
        clock.timer.addActionListener(event -> clock.tick());
        lab.listen(clock::notice);
    }

    private void notice() {
        Slide slide = lab.slide().orElse(null);
        if (slide == null) {
            timer.stop();
        } else if (!host.hasMotion()) {
            lab.advanceSlide(1);
            return;
        } else if (!slide.equals(running)) {
            started = System.nanoTime();
            timer.restart();
        }
        running = slide;
    }

    private void tick() {
        double time = Math.min(1, (System.nanoTime() - started) / (millis * 1e6));
        lab.advanceSlide(time * time * (3 - 2 * time));
        Toolkit.getDefaultToolkit().sync();
    }
}
