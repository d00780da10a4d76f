package hitboxlab.ui.explore;

import hitboxlab.app.App;
import hitboxlab.draw.Camera;
import hitboxlab.draw.Look;
import hitboxlab.geometry.Axis;
import hitboxlab.lab.Cue;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Mark;
import hitboxlab.lab.Marks;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.AxisPanel;
import hitboxlab.ui.parts.Card;
import hitboxlab.ui.parts.CaseButtons;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Mode;
import hitboxlab.ui.parts.Projected;
import hitboxlab.ui.parts.Stage;
import hitboxlab.ui.parts.View;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Explore for a projector: the stage, the verdict, both plots and the current line, and nothing else. */
final class PresentedExplore {
    private PresentedExplore() {}

    static View.Built build(Look look, Mode mode, App app, Camera camera) {
        Lab lab = app.explore();
        boolean hidden = app.isConcealed();
        Supplier<Marks> marks = () -> {
            Marks all = Marks.of(lab.state().place().test(), lab.state().step().cue());
            return hidden ? new Marks(Set.of(), all.axes(), Cue.NONE) : all.without(Mark.RULERS);
        };
        Stage stage = new Stage(look, lab, camera, marks, List::of);
        boolean wide = mode == Mode.PRESENTING_WIDE;
        String line = "[" + Projected.LINE_HEIGHT + "!, fill]";
        JPanel content = Controls.panel(
                look.colors().page(),
                "insets 5, gap 5, fill",
                wide ? "[0:0, grow, fill][34%!, fill]" : "[0:0, grow, fill][0:0, grow, fill]",
                (wide ? "[0:0, grow, fill][0:0, grow, fill]" : "[0:0, grow, fill][27%!, fill]") + line);
        content.add(Card.holding(look, stage), wide ? "cell 0 0 1 2" : "cell 0 0 2 1");
        for (Axis axis : Axis.values()) {
            int place = axis.pick(0, 1);
            JComponent plot = hidden
                    ? Projected.hidden(look, lab, "plot-" + Message.slug(axis), axis.message("axis.title."), "hidden")
                    : new AxisPanel(look, lab, axis, marks, false);
            content.add(Card.holding(look, plot), wide ? "cell 1 " + place : "cell " + place + " 1");
        }
        content.add(
                Card.holding(
                        look,
                        hidden
                                ? Projected.hidden(look, lab, "code", Message.of("step.name"), "hidden.predict")
                                : Projected.line(look, lab)),
                "cell 0 2 2 1");

        JPanel bar = Controls.panel(look.colors().card(), "insets 0, gap 6, fill", "[][grow, fill]", "[fill]");
        bar.add(CaseButtons.build(look, lab, !hidden));
        bar.add(
                hidden
                        ? Projected.hidden(look, lab, "verdict", Message.of("verdict.name"), "hidden")
                        : Projected.results(look, lab));
        return new View.Built(content, bar, stage);
    }
}
