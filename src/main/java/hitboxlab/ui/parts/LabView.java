package hitboxlab.ui.parts;

import hitboxlab.app.Preferences;
import hitboxlab.draw.Camera;
import hitboxlab.lab.Lab;

/** A view that is built round a lab: it drives the lab's slides and owns the stage's camera. */
public abstract class LabView implements View {
    protected final Lab lab;
    protected final Camera camera = new Camera();

    protected LabView(Lab lab, Preferences preferences) {
        this.lab = lab;
        SlideClock.drive(lab, preferences);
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
