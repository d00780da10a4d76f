package hitboxlab.ui.explore;

import hitboxlab.app.App;
import hitboxlab.draw.Look;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.Actions;
import hitboxlab.lab.Example;
import hitboxlab.lab.HitTest;
import hitboxlab.lab.Marks;
import hitboxlab.lab.Moves;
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
import hitboxlab.ui.parts.MapPanel;
import hitboxlab.ui.parts.Mode;
import hitboxlab.ui.parts.Section;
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
    public Built build(Look look, Mode mode) {
        if (mode.isPresenting()) {
            return PresentedExplore.build(look, mode, app, camera);
        }
        Stage stage = new Stage(
                look, lab, camera, this::marks, () -> app.needsHint() ? List.of(Message.of("note.drag")) : List.of());
        JPanel left = Controls.column(look, "[0:0, grow 60, fill][0:0:378, grow 40, fill]");
        left.add(StageCard.build(look, lab, camera, stage));
        left.add(CodeCard.build(look, lab));

        JPanel right =
                Controls.column(look, "[86!, fill][0:0, grow 38, fill][0:0, grow 38, fill][108:108:240, grow 7, fill]");
        right.add(Card.holding(look, new VerdictPanel(look, lab)));
        for (Axis axis : Axis.values()) {
            right.add(Card.holding(look, new AxisPanel(look, lab, axis, this::marks, true)));
        }
        right.add(Card.holding(look, new MapPanel(look, lab, this::marks)));

        JPanel content = Controls.panel(
                look.colors().page(), "insets 8, gap 8, fill", "[0:0, grow, fill][330:33%, fill]", "[0:0, grow, fill]");
        content.add(left);
        content.add(right);
        return new Built(content, toolbar(look), stage);
    }

    private JPanel toolbar(Look look) {
        JPanel bar = Controls.panel(look.colors().card(), "insets 0, gap 12", "", "");
        bar.add(CaseButtons.build(look, lab, true));
        bar.add(new KeyHint(look, "hint.explore"), "growy, pushy, growx, pushx");
        return bar;
    }

    private Marks marks() {
        return Marks.of(lab.state().place().test(), lab.state().step().cue());
    }

    @Override
    public List<Section> commands() {
        List<Section> sections = new ArrayList<>();
        sections.add(Section.submenu(
                Section.Menu.FILE,
                "menu.examples",
                Stream.of(Example.values())
                        .map(example -> Command.of(
                                example.title(), () -> show(() -> lab.load(Moves.startingAt(example.scene())))))
                        .toList()));
        sections.add(Section.in(
                Section.Menu.FILE,
                Command.of("command.reset", () -> show(() -> Actions.reset(lab)))
                        .on(Command.CTRL, KeyEvent.VK_R)));
        sections.addAll(LabCommands.editing(lab));
        sections.add(Section.in(
                Section.Menu.EDIT,
                Command.of("command.swap", () -> lab.edit(Scene::swapped)).on(Command.CTRL, KeyEvent.VK_E)));
        sections.addAll(LabCommands.stepping(lab));
        sections.add(Section.in(
                Section.Menu.STEP, LabCommands.choose(lab, HitTest.CENTER), LabCommands.choose(lab, HitTest.EDGE)));
        sections.addAll(LabCommands.viewing(lab, camera));
        sections.add(Section.in(
                Section.Menu.VIEW,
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
