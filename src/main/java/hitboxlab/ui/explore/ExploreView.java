package hitboxlab.ui.explore;

import hitboxlab.app.App;
import hitboxlab.draw.Appearance;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.ExampleScene;
import hitboxlab.lab.HitTest;
import hitboxlab.lab.LabActions;
import hitboxlab.lab.Marks;
import hitboxlab.lab.MoveHistory;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.AxisPanel;
import hitboxlab.ui.parts.Card;
import hitboxlab.ui.parts.CaseButtons;
import hitboxlab.ui.parts.CodeCard;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.KeyHint;
import hitboxlab.ui.parts.LabCommands;
import hitboxlab.ui.parts.LabView;
import hitboxlab.ui.parts.LayoutMode;
import hitboxlab.ui.parts.MapPanel;
import hitboxlab.ui.parts.MenuSection;
import hitboxlab.ui.parts.Stage;
import hitboxlab.ui.parts.StageCard;
import hitboxlab.ui.parts.VerdictPanel;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** The stage, the verdict, both plots and the code. */
public final class ExploreView extends LabView {
    private final App app;

    public ExploreView(App app) {
        super(app.explore(), app.preferences());
        this.app = app;
    }

    @Override
    public Built build(Appearance appearance, LayoutMode mode) {
        if (mode.isPresenting()) {
            return PresentedExplore.build(appearance, mode, app, camera);
        }
        Stage stage = new Stage(
                appearance,
                lab,
                camera,
                this::marks,
                () -> app.needsHint() ? List.of(Message.of("note.drag")) : List.of());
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
                Command.of("command.conceal", app::toggleConcealed)
                        .on(KeyEvent.VK_PERIOD)
                        .on(KeyEvent.VK_B)
                        .enabledIf(app::isPresenting)));
        return sections;
    }

    private void show(Runnable newScene) {
        newScene.run();
        camera.fit(lab.scene());
    }
}
