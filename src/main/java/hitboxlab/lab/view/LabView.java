package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.widgets.View;
import hitboxlab.widgets.ViewHost;

/** A view that is built round a lab: it drives the lab's slides and owns the stage's camera. */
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
    public void settle() {
        lab.advanceSlide(1);
    }
}
