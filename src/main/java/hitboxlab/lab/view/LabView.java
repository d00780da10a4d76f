package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.widgets.View;
import hitboxlab.widgets.ViewHost;

/** A view that shows a lab. It runs the timer for the lab's slides, and owns the stage's camera. */
public abstract class LabView implements View {
    protected final Lab lab;
    protected final Camera camera = new Camera();

    protected LabView(Lab lab, ViewHost host) {
        this.lab = lab;
        SlideClock.drive(lab, host);
    }

    @Override
    public boolean cancel() {
        return lab.cancelGesture();
    }

    @Override
    public void finishAnimation() {
        lab.advanceSlide(1);
    }
}
