package hitboxlab.ui.parts;

import hitboxlab.draw.Box;
import hitboxlab.draw.Look;
import hitboxlab.draw.Pen;
import hitboxlab.draw.VerdictPainter;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Verdict;
import hitboxlab.text.Message;
import javax.accessibility.AccessibleContext;

/** The verdict. Its description is the case's word alone; the rest is its spoken name. */
public final class VerdictPanel extends Canvas {
    private final Lab lab;

    public VerdictPanel(Look look, Lab lab) {
        super(look, "verdict", Message.of("verdict.name"));
        this.lab = lab;
        Follow.model(lab, this, this::refresh);
    }

    @Override
    protected void paint(Pen pen, Box area) {
        VerdictPainter.paint(pen, area, Verdict.of(lab.scene()));
    }

    @Override
    protected String description() {
        return look.words().say(lab.scene().contact().word());
    }

    @Override
    protected AccessibleContext newAccessibleContext() {
        return new Described() {
            @Override
            public String getAccessibleName() {
                return super.getAccessibleName() + " "
                        + look.words().inFull(Verdict.of(lab.scene()).details());
            }
        };
    }
}
