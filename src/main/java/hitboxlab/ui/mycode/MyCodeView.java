package hitboxlab.ui.mycode;

import hitboxlab.app.App;
import hitboxlab.app.EngineTool;
import hitboxlab.app.Workbench;
import hitboxlab.app.WrongAreas;
import hitboxlab.draw.Look;
import hitboxlab.draw.Type;
import hitboxlab.files.Pasted;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.Approach;
import hitboxlab.lab.Cue;
import hitboxlab.lab.Mark;
import hitboxlab.lab.Marks;
import hitboxlab.lab.Place;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.Card;
import hitboxlab.ui.parts.CodeCard;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Focus;
import hitboxlab.ui.parts.KeyHint;
import hitboxlab.ui.parts.LabCommands;
import hitboxlab.ui.parts.LabView;
import hitboxlab.ui.parts.MapPanel;
import hitboxlab.ui.parts.Mode;
import hitboxlab.ui.parts.Projected;
import hitboxlab.ui.parts.Section;
import hitboxlab.ui.parts.Slot;
import hitboxlab.ui.parts.Stage;
import hitboxlab.ui.parts.StageCard;
import hitboxlab.ui.parts.VerdictPanel;
import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** One tool of My Code: the stage and the code on the left, and the tool's panels on the right. */
public final class MyCodeView extends LabView {
    private final App app;
    private final Workbench bench;
    private final Workbench.Tool tool;
    private long framedScene = -1;
    private Runnable showDrafts = () -> {};

    /** For the tool that is in use now. */
    public MyCodeView(App app) {
        super(app.workbench().lab(), app.preferences());
        this.app = app;
        bench = app.workbench();
        tool = bench.tool();
        lab.listen(this::frameNewScene);
        frameNewScene();
    }

    /** A scene that has just been put on the stage is fitted to it; a hunt gets room on both sides of r2. */
    private void frameNewScene() {
        if (lab.sceneId() != framedScene) {
            framedScene = lab.sceneId();
            Scene scene = lab.scene();
            camera.leaveRoomFor(
                    tool != Workbench.Tool.HUNT
                            ? List.of()
                            : Stream.of(-1, 1)
                                    .map(side -> new Approach(Axis.X, side).target(scene, Contact.APART))
                                    .toList());
        }
    }

    @Override
    public Built build(Look look, Mode mode) {
        Stage stage = new Stage(look, lab, camera, () -> marks(mode), List::of);
        JPanel bar = Controls.panel(look.colors().card(), "insets 0, gap 2, filly", "", "");
        for (Workbench.Tool each : Workbench.Tool.values()) {
            bar.add(Controls.choice(
                    look,
                    bench,
                    "tool-" + Message.slug(each),
                    MyCodeCommands.use(bench, each),
                    look.colors().r1()));
        }
        JComponent end = mode.isPresenting() ? Projected.verdict(look, lab) : new KeyHint(look, "hint.explore");
        bar.add(end, "gapleft 10, growy, growx, pushx");

        // The stage stays while the panels round it change, because a drag can be what changes them.
        Card stageCard = mode.isPresenting() ? Card.holding(look, stage) : StageCard.build(look, lab, camera, stage);
        Supplier<Optional<Pasted>> pasted = () -> bench.engines().pasted().map(EngineTool.PastedScene::pasted);
        showDrafts = () -> bench.function().withEarlierDrafts(drafts -> {
            if (drafts.isEmpty()) {
                app.notices().show(Message.of("drafts.none"));
            } else {
                DraftsDialog.show(
                        stage.getRootPane(), look, drafts, bench.function().draft());
            }
        });
        JPanel content = mode.isPresenting()
                ? Controls.panel(
                        look.colors().page(),
                        "insets 5, gap 5, fill",
                        "[0:0, grow, fill][316!, fill]",
                        "[0:0, grow, fill][fill]")
                : Controls.panel(
                        look.colors().page(),
                        "insets 8, gap 8, fill",
                        "[0:0, grow, fill][330:33%, fill]",
                        "[0:0, grow 56, fill][0:0:378, grow 44, fill]");
        content.add(stageCard, "cell 0 0");
        content.add(
                new Slot(
                        bench.toolModel(),
                        pasted,
                        () -> mode.isPresenting() ? ToolPanels.main(look, bench) : side(look)),
                mode.isPresenting() ? "cell 1 0" : "cell 1 0 1 2, h 0:0");
        content.add(
                new Slot(bench.toolModel(), bench::isEditing, () -> code(look, mode)),
                mode.isPresenting() ? "cell 0 1 2 1, w 0:0" : "cell 0 1");
        return new Built(content, bar, stage);
    }

    private Marks marks(Mode mode) {
        Place place = lab.state().place();
        Marks marks = place.isBuiltIn() && !mode.isPresenting()
                ? Marks.of(place.test(), lab.state().step().cue())
                : new Marks(EnumSet.of(Mark.RULERS, Mark.NUMBERS, Mark.CONTACT), Set.of(), Cue.NONE);
        return mode.isPresenting() ? marks.without(Mark.RULERS) : marks;
    }

    private JComponent side(Look look) {
        boolean engines = tool == Workbench.Tool.ENGINES;
        JPanel side = Controls.column(
                look,
                "[86!, fill][0:0, grow, fill]" + (engines ? "[82!, fill]" : "[120:120:220, grow 20, fill]")
                        + "[92!, fill]");
        side.add(Card.holding(look, new VerdictPanel(look, lab)));
        side.add(ToolPanels.main(look, bench));
        if (engines) {
            side.add(ToolPanels.reading(look, bench));
        } else {
            MapPanel map = new MapPanel(look, lab, () -> marks(Mode.DESK));
            WrongAreas wrong = tool == Workbench.Tool.HUNT
                    ? bench.hunt().wrongAreas()
                    : bench.function().wrongAreas();
            map.shade(wrong, wrong::areas);
            side.add(Card.holding(look, map));
        }
        side.add(ToolPanels.numbers(look, bench));
        return side;
    }

    private JComponent code(Look look, Mode mode) {
        if (bench.isEditing()) {
            Card card = new Card(
                    look, "[0:0, grow, fill]", mode.isPresenting() ? "[]2[130!, fill]" : "[]2[0:0, grow, fill]");
            JPanel header = Controls.panel(look.colors().card(), "insets 2 8 2 4, fillx", "[]push[][]", "");
            header.add(Controls.label(
                    look,
                    look.words().say("function.editor"),
                    Type.STRONG,
                    look.colors().ink()));
            header.add(Controls.button(look, "drafts", "drafts.title", drafts()));
            header.add(Controls.button(look, "check", "button.check", MyCodeCommands.check(bench)));
            card.add(header, "wrap");
            Editor editor = new Editor(look, bench.function().draft(), app.notices());
            card.add(Controls.scrolling(editor));
            // While presenting the keys stay with the clicker.
            if (!mode.isPresenting()) {
                EventQueue.invokeLater(editor::requestFocusInWindow);
            }
            return card;
        }
        if (mode.isPresenting()) {
            return CodeCard.projected(look, lab, tool != Workbench.Tool.ENGINES);
        }
        return switch (tool) {
            case ENGINES -> CodeCard.build(look, lab);
            case FUNCTION ->
                CodeCard.with(
                        look,
                        lab,
                        List.of(
                                Controls.button(look, "edit", "command.edit", MyCodeCommands.edit(bench)),
                                Controls.button(look, "drafts", "drafts.title", drafts())));
            case HUNT ->
                CodeCard.with(
                        look,
                        lab,
                        List.of(
                                Controls.button(
                                        look, "hunt-previous", "command.hunt.previous", MyCodeCommands.hunt(bench, -1)),
                                Controls.button(look, "hunt-next", "command.hunt.next", MyCodeCommands.hunt(bench, 1)),
                                Controls.button(look, "hint", "command.hint", MyCodeCommands.hint(bench))));
        };
    }

    @Override
    public List<Section> commands() {
        List<Section> sections = new ArrayList<>(
                Focus.owner() instanceof Editor
                        ? LabCommands.editing(
                                lab, MyCodeCommands.undoTyping(bench.function().draft()))
                        : LabCommands.editing(lab));
        sections.addAll(LabCommands.stepping(lab));
        sections.addAll(LabCommands.viewing(lab, camera));
        sections.addAll(MyCodeCommands.of(bench, drafts()));
        return sections;
    }

    private Command drafts() {
        return Command.of("command.drafts", () -> showDrafts.run());
    }
}
