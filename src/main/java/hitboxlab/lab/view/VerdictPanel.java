package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Verdict;
import hitboxlab.lab.paint.VerdictPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Follow;
import javax.accessibility.AccessibleContext;

/** The verdict. Its description is the case's word alone; the rest is its spoken name. */
public final class VerdictPanel extends Canvas {
    private final Lab lab;

    public VerdictPanel(Appearance appearance, Lab lab) {
        super(appearance, "verdict", Message.of("verdict.name"));
        this.lab = lab;
        Follow.model(lab, this, this::refresh);
    }

    @Override
    protected void paint(Pen pen, Box area) {
        VerdictPainter.paint(pen, area, Verdict.of(lab.scene()), lab.state().heading());
    }

    @Override
    protected String description() {
        return appearance.words().say(lab.scene().contact().word());
    }

    @Override
    protected AccessibleContext newAccessibleContext() {
        return new Described() {
            @Override
            public String getAccessibleName() {
                return super.getAccessibleName() + " "
                        + appearance.words().inFull(Verdict.of(lab.scene()).details());
            }
        };
    }
}
