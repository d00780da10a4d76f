package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.widgets.Fold;
import hitboxlab.widgets.View;
import hitboxlab.widgets.ViewHost;

/** A view that shows a lab. It runs the timer for the lab's slides, and owns the stage's camera. */
public abstract class LabView implements View {
    private static final int SLIDE_MILLIS = 280;

    protected final Lab lab;
    protected final Camera camera = new Camera();
    protected final Fold numbers = new Fold();

    protected LabView(Lab lab, ViewHost host) {
        this(lab, host, SLIDE_MILLIS);
    }

    protected LabView(Lab lab, ViewHost host, int slideMillis) {
        this.lab = lab;
        LabClock.drive(lab, host, slideMillis);
    }

    @Override
    public boolean cancel() {
        return lab.cancelGesture();
    }

    @Override
    public void finishAnimation() {
        lab.advanceSlide(1);
        lab.advanceArrival(1);
    }
}
