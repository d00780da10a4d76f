package hitboxlab.explore;

import hitboxlab.code.HitTest;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.LabActions;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.view.AxisPanel;
import hitboxlab.lab.view.CaseButtons;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.lab.view.LabView;
import hitboxlab.lab.view.MapPanel;
import hitboxlab.lab.view.Stage;
import hitboxlab.lab.view.StageCard;
import hitboxlab.lab.view.VerdictPanel;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.KeyHint;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.ViewHost;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** The stage, the verdict, both plots and the code. */
public final class ExploreView extends LabView {
    private final ExploreModel model;
    private final ViewHost host;

    public ExploreView(ExploreModel model, ViewHost host) {
        super(model.lab(), host);
        this.model = model;
        this.host = host;
    }

    @Override
    public Built build(Appearance appearance, LayoutMode mode) {
        if (mode.isPresenting()) {
            return PresentedExplore.build(appearance, mode, model, camera);
        }
        Stage stage = new Stage(
                appearance,
                lab,
                camera,
                this::marks,
                () -> model.needsHint() ? List.of(Message.of("note.drag")) : List.of());
        JPanel left = Controls.column(appearance, "[0:0, grow 60, fill][0:0:378, grow 40, fill]");
        left.add(StageCard.build(appearance, lab, camera, stage));
        left.add(CodeCard.build(appearance, lab));

        JPanel right = Controls.column(
                appearance, "[86!, fill][0:0, grow 38, fill][0:0, grow 38, fill][108:108:240, grow 7, fill]");
        right.add(Card.holding(appearance, new VerdictPanel(appearance, lab)));
        for (Axis axis : Axis.values()) {
            right.add(Card.holding(appearance, new AxisPanel(appearance, lab, axis, this::marks, true)));
        }
        right.add(Card.holding(appearance, new MapPanel(appearance, lab, this::marks)));

        JPanel content = Controls.panel(
                appearance.colors().page(),
                "insets 8, gap 8, fill",
                "[0:0, grow, fill][330:33%, fill]",
                "[0:0, grow, fill]");
        content.add(left);
        content.add(right);
        return new Built(content, toolbar(appearance), stage);
    }

    private JPanel toolbar(Appearance appearance) {
        JPanel bar = Controls.panel(appearance.colors().card(), "insets 0, gap 12", "", "");
        bar.add(CaseButtons.build(appearance, lab, true));
        bar.add(new KeyHint(appearance, "hint.explore"), "growy, pushy, growx, pushx");
        return bar;
    }

    private Marks marks() {
        return Marks.of(lab.state().cursor().test(), lab.state().step().highlight());
    }

    @Override
    public List<MenuSection> commands() {
        List<MenuSection> sections = new ArrayList<>();
        sections.add(MenuSection.submenu(
                MenuSection.Menu.FILE,
                "menu.examples",
                Stream.of(ExampleScene.values())
                        .map(example -> Command.of(
                                example.title(), () -> show(() -> lab.load(MoveHistory.startingAt(example.scene())))))
                        .toList()));
        sections.add(MenuSection.in(
                MenuSection.Menu.FILE,
                Command.of("command.reset", () -> show(() -> LabActions.reset(lab)))
                        .on(Command.CTRL, KeyEvent.VK_R)));
        sections.addAll(LabCommands.editing(lab));
        sections.add(MenuSection.in(
                MenuSection.Menu.EDIT,
                Command.of("command.swap", () -> lab.edit(Scene::swapped)).on(Command.CTRL, KeyEvent.VK_E)));
        sections.addAll(LabCommands.stepping(lab));
        sections.add(MenuSection.in(
                MenuSection.Menu.STEP, LabCommands.choose(lab, HitTest.CENTER), LabCommands.choose(lab, HitTest.EDGE)));
        sections.addAll(LabCommands.viewing(lab, camera));
        sections.add(MenuSection.in(
                MenuSection.Menu.VIEW,
                Command.of("command.conceal", model::toggleConcealed)
                        .on(KeyEvent.VK_PERIOD)
                        .on(KeyEvent.VK_B)
                        .enabledIf(host::isPresenting)));
        return sections;
    }

    private void show(Runnable newScene) {
        newScene.run();
        camera.fit(lab.scene());
    }
}
