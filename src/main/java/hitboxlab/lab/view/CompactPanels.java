package hitboxlab.lab.view;

import hitboxlab.lab.model.Comparison;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Verdict;
import hitboxlab.lab.paint.ComparisonPainter;
import hitboxlab.lab.paint.StepPainter;
import hitboxlab.lab.paint.VerdictPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.PaintedPanel;
import java.util.List;
import java.util.function.Supplier;

/** The short forms of the panels, for presenting and for lesson pages. */
public final class CompactPanels {
    /** Enough for the line of code and two lines of its sentence. */
    public static final int LINE_HEIGHT = 68;

    private CompactPanels() {}

    /** The case as glyph and word, at the right of its panel. */
    public static PaintedPanel verdict(Appearance appearance, Lab lab) {
        return verdict(appearance, lab, () -> lab.state().heading());
    }

    public static PaintedPanel verdict(Appearance appearance, Lab lab, Supplier<Message> heading) {
        return verdict(appearance, lab, heading, 1);
    }

    public static PaintedPanel centeredVerdict(Appearance appearance, Lab lab) {
        return verdict(appearance, lab, () -> lab.state().heading(), 0.5);
    }

    private static PaintedPanel verdict(Appearance appearance, Lab lab, Supplier<Message> heading, double alignment) {
        return new PaintedPanel(
                appearance,
                "verdict",
                Message.of("verdict.name"),
                lab,
                (pen, area) -> VerdictPainter.word(pen, area, lab.scene().contact(), heading.get(), alignment),
                () -> List.of(lab.scene().contact().word()));
    }

    /** What each test returns. */
    public static PaintedPanel results(Appearance appearance, Lab lab) {
        return new PaintedPanel(
                appearance,
                "results",
                Message.of("verdict.name"),
                lab,
                (pen, area) -> VerdictPainter.results(pen, area, Verdict.of(lab.scene())),
                () -> List.of(Verdict.of(lab.scene()).details()));
    }

    public static PaintedPanel line(Appearance appearance, Lab lab) {
        return new PaintedPanel(
                appearance,
                "code",
                Message.of("step.name"),
                lab,
                (pen, area) -> StepPainter.strip(pen, area.inset(8, 0, 8, 0), lab.step()),
                () -> List.of(lab.step().description()));
    }

    static PaintedPanel comparisons(Appearance appearance, Lab lab) {
        return new PaintedPanel(
                appearance,
                "comparisons",
                Message.of("comparisons.name"),
                lab,
                (pen, area) -> ComparisonPainter.all(pen, area.inset(4, 0, 4, 0), Comparison.allIn(lab.step())),
                () -> Comparison.allIn(lab.step()).stream()
                        .map(Comparison::description)
                        .toList());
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
                () -> List.of(Message.of("hidden.panel")));
    }
}
