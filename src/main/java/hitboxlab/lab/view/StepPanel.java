package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.paint.StepPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.steps.Walk;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Follow;

/** The current step in words. */
final class StepPanel extends Canvas {
    private final Lab lab;

    StepPanel(Appearance appearance, Lab lab) {
        super(appearance, "code", Message.of("step.name"));
        this.lab = lab;
        Follow.model(lab, this, () -> {
            Walk step = lab.step();
            String full = appearance.words().inFull(step.working());
            setToolTipText(full.equals(appearance.words().say(step.working())) ? null : full);
            refresh();
        });
    }

    @Override
    protected void paint(Pen pen, Box area) {
        StepPainter.paint(pen, area.inset(10, 2, 8, 0), lab.step());
    }

    @Override
    protected String description() {
        return appearance.words().inFull(lab.step().description());
    }
}
