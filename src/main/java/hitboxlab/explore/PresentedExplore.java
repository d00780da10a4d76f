package hitboxlab.explore;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.view.Camera;
import hitboxlab.lab.view.CaseButtons;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.CompactPanels;
import hitboxlab.lab.view.Measurements;
import hitboxlab.lab.view.Stage;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.View;
import java.util.List;
import javax.swing.JPanel;

/** Explore for a projector: the stage, the verdict, both axes, and the current line with the comparisons. */
final class PresentedExplore {
    private PresentedExplore() {}

    static View.Built build(Appearance appearance, ExploreModel model, Camera camera) {
        Lab lab = model.lab();
        boolean hidden = model.isConcealed();
        Stage stage = new Stage(appearance, lab, camera, hidden ? model::concealedMarks : model::marks);
        stage.followMarksOf(model);
        // The rows are the same with the answer hidden, so that the stage does not move when it is revealed.
        JPanel content = Controls.panel(
                appearance.colors().page(),
                "insets 5, gap 5, fill",
                "[0:0, grow, fill][33%!, fill]",
                "[0:0, grow, fill][88!, fill]");
        content.add(Card.holding(appearance, stage));
        content.add(
                hidden
                        ? hiddenMeasurements(appearance, lab)
                        : Measurements.build(appearance, LayoutMode.PRESENTING, lab, model::marks),
                "wrap");
        content.add(
                hidden
                        ? Card.holding(
                                appearance,
                                CompactPanels.hidden(
                                        appearance, lab, "code", Message.of("step.name"), "hidden.predict"))
                        : CodeCard.brief(appearance, lab, List.of()),
                "span, w 0:0");

        JPanel bar = Controls.panel(appearance.colors().card(), "insets 0, gap 6, fill", "[][grow, fill]", "[fill]");
        bar.add(CaseButtons.build(appearance, lab, !hidden, true));
        if (!hidden) {
            bar.add(CompactPanels.results(appearance, lab));
        }
        return new View.Built(content, bar, stage);
    }

    private static JPanel hiddenMeasurements(Appearance appearance, Lab lab) {
        JPanel column = Controls.panel(
                appearance.colors().page(),
                "insets 0, gap 5, fill, flowy",
                "[0:0, grow, fill]",
                "[30!, fill][0:0, grow, fill][0:0, grow, fill]");
        column.add(Card.holding(
                appearance,
                CompactPanels.hidden(appearance, lab, "verdict", Message.of("verdict.name"), "hidden.panel")));
        for (Axis axis : Axis.values()) {
            column.add(Card.holding(
                    appearance,
                    CompactPanels.hidden(
                            appearance,
                            lab,
                            "plot-" + Message.slug(axis),
                            axis.message("axis.title."),
                            "hidden.panel")));
        }
        return column;
    }
}
