package hitboxlab.explore;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Highlight;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.view.AxisPanel;
import hitboxlab.lab.view.Camera;
import hitboxlab.lab.view.CaseButtons;
import hitboxlab.lab.view.CompactPanels;
import hitboxlab.lab.view.Stage;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.View;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Explore for a projector: the stage, the verdict, both plots and the current line, and nothing else. */
final class PresentedExplore {
    private PresentedExplore() {}

    static View.Built build(Appearance appearance, LayoutMode mode, ExploreModel model, Camera camera) {
        Lab lab = model.lab();
        boolean hidden = model.isConcealed();
        Supplier<Marks> marks = () -> {
            Marks all = Marks.of(lab.state().cursor().test(), lab.state().step().highlight());
            return hidden ? new Marks(Set.of(), all.axes(), Highlight.NONE) : all.without(Mark.RULERS);
        };
        Stage stage = new Stage(appearance, lab, camera, marks, List::of);
        boolean wide = mode == LayoutMode.PRESENTING_WIDE;
        String line = "[" + CompactPanels.LINE_HEIGHT + "!, fill]";
        JPanel content = Controls.panel(
                appearance.colors().page(),
                "insets 5, gap 5, fill",
                wide ? "[0:0, grow, fill][34%!, fill]" : "[0:0, grow, fill][0:0, grow, fill]",
                (wide ? "[0:0, grow, fill][0:0, grow, fill]" : "[0:0, grow, fill][27%!, fill]") + line);
        content.add(Card.holding(appearance, stage), wide ? "cell 0 0 1 2" : "cell 0 0 2 1");
        for (Axis axis : Axis.values()) {
            int place = axis.pick(0, 1);
            JComponent plot = hidden
                    ? CompactPanels.hidden(
                            appearance, lab, "plot-" + Message.slug(axis), axis.message("axis.title."), "hidden")
                    : new AxisPanel(appearance, lab, axis, marks, false);
            content.add(Card.holding(appearance, plot), wide ? "cell 1 " + place : "cell " + place + " 1");
        }
        content.add(
                Card.holding(
                        appearance,
                        hidden
                                ? CompactPanels.hidden(
                                        appearance, lab, "code", Message.of("step.name"), "hidden.predict")
                                : CompactPanels.line(appearance, lab)),
                "cell 0 2 2 1");

        JPanel bar = Controls.panel(appearance.colors().card(), "insets 0, gap 6, fill", "[][grow, fill]", "[fill]");
        bar.add(CaseButtons.build(appearance, lab, !hidden));
        bar.add(
                hidden
                        ? CompactPanels.hidden(appearance, lab, "verdict", Message.of("verdict.name"), "hidden")
                        : CompactPanels.results(appearance, lab));
        return new View.Built(content, bar, stage);
    }
}
