package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Verdict;
import hitboxlab.lab.paint.StepPainter;
import hitboxlab.lab.paint.VerdictPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.PaintedPanel;
import java.util.List;

/** The short forms of the panels, for presenting and for lesson pages. */
public final class CompactPanels {
    /** Enough for the line of code and two lines of its sentence. */
    public static final int LINE_HEIGHT = 68;

    private CompactPanels() {}

    /** The case as glyph and word. */
    public static PaintedPanel verdict(Appearance appearance, Lab lab) {
        return new PaintedPanel(
                appearance,
                "verdict",
                Message.of("verdict.name"),
                lab,
                (pen, area) -> VerdictPainter.word(pen, area, lab.scene().contact()),
                () -> List.of(lab.scene().contact().word()));
    }

    /** What each test returns. It stands beside buttons that already show the case. */
    public static PaintedPanel results(Appearance appearance, Lab lab) {
        return new PaintedPanel(
                appearance,
                "verdict",
                Message.of("verdict.name"),
                lab,
                (pen, area) -> VerdictPainter.results(pen, area, Verdict.of(lab.scene())),
                () -> List.of(lab.scene().contact().word()));
    }

    public static PaintedPanel line(Appearance appearance, Lab lab) {
        return new PaintedPanel(
                appearance,
                "code",
                Message.of("step.name"),
                lab,
                (pen, area) -> StepPainter.strip(
                        pen, area.inset(8, 0, 8, 0), lab.state().step()),
                () -> List.of(lab.state().step().description()));
    }

    /** Stands in for a panel that would give the answer away. */
    public static PaintedPanel hidden(Appearance appearance, Lab lab, String name, Message label, String textKey) {
        return new PaintedPanel(
                appearance,
                name,
                label,
                lab,
                (pen, area) -> pen.textIn(
                        pen.say(textKey), area, TextStyle.BODY, pen.colors().muted()),
                () -> List.of(Message.of("hidden")));
    }
}
