package hitboxlab.mycode.view;

import hitboxlab.files.PastedRectangles;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Highlight;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.SlidePath;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.CompactPanels;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.lab.view.LabView;
import hitboxlab.lab.view.MapPanel;
import hitboxlab.lab.view.Stage;
import hitboxlab.lab.view.StageCard;
import hitboxlab.lab.view.VerdictPanel;
import hitboxlab.mycode.model.EngineTool;
import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.mycode.model.WrongAreas;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Focus;
import hitboxlab.widgets.KeyHint;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.SwappingPanel;
import hitboxlab.widgets.ViewHost;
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
    private final ViewHost host;
    private final Runnable play;
    private final MyCodeTools tools;
    private final MyCodeTools.Tool tool;
    private long framedScene = -1;
    private Runnable showDrafts = () -> {};
    private Runnable readOn = () -> {};

    /** For the tool that is in use now. */
    public MyCodeView(MyCodeTools tools, ViewHost host, Runnable play) {
        super(tools.lab(), host);
        this.play = play;
        this.host = host;
        this.tools = tools;
        tool = tools.tool();
        lab.listen(this::frameNewScene);
        frameNewScene();
    }

    /** A scene that has just been put on the stage is fitted to it; a hunt gets room on both sides of r2. */
    private void frameNewScene() {
        if (lab.sceneId() != framedScene) {
            framedScene = lab.sceneId();
            Scene scene = lab.scene();
            camera.leaveRoomFor(
                    tool != MyCodeTools.Tool.HUNT
                            ? List.of()
                            : Stream.of(-1, 1)
                                    .map(side -> new SlidePath(Axis.X, side).target(scene, Contact.APART))
                                    .toList());
        }
    }

    @Override
    public Built build(Appearance appearance, LayoutMode mode) {
        Stage stage = new Stage(appearance, lab, camera, () -> marks(mode));
        JPanel bar = Controls.panel(appearance.colors().card(), "insets 0, gap 2, filly", "", "");
        for (MyCodeTools.Tool each : MyCodeTools.Tool.values()) {
            bar.add(Controls.choice(
                    appearance,
                    tools,
                    "tool-" + Message.slug(each),
                    MyCodeCommands.use(tools, each),
                    appearance.colors().r1()));
        }
        JComponent end =
                mode.isPresenting() ? CompactPanels.verdict(appearance, lab) : new KeyHint(appearance, "hint.explore");
        if (mode != LayoutMode.SMALL) {
            bar.add(end, "gapleft 10, growy, growx, pushx");
        }

        // The stage stays while the panels round it change, because a drag can be what changes them.
        Card stageCard = mode.isPresenting()
                ? Card.holding(appearance, stage)
                : StageCard.build(
                        appearance,
                        lab,
                        camera,
                        stage,
                        List.of(),
                        mode == LayoutMode.WIDE ? StageCard.Rows.ONE : StageCard.Rows.TWO);
        Supplier<Optional<PastedRectangles>> pasted =
                () -> tools.engines().pasted().map(EngineTool.PastedScene::pasted);
        showDrafts = () -> tools.function().withEarlierDrafts(drafts -> {
            if (drafts.isEmpty()) {
                host.showNotice(Message.of("drafts.none"));
            } else {
                DraftsDialog.show(
                        stage.getRootPane(),
                        appearance,
                        drafts,
                        tools.function().draft());
            }
        });
        JPanel content = mode.isPresenting()
                ? Controls.panel(
                        appearance.colors().page(),
                        "insets 5, gap 5, fill",
                        "[0:0, grow, fill][316!, fill]",
                        "[0:0, grow, fill][fill]")
                : Controls.panel(
                        appearance.colors().page(),
                        mode == LayoutMode.SMALL ? "insets 4, gap 4, fill" : "insets 8, gap 8, fill",
                        mode == LayoutMode.SMALL ? "[456!, fill][0:0, grow, fill]" : "[0:0, grow, fill][330:33%, fill]",
                        mode == LayoutMode.SMALL
                                ? "[0:0, grow, fill][290!, fill]"
                                : "[0:0, grow 56, fill][0:0:378, grow 44, fill]");
        content.add(stageCard, "cell 0 0");
        content.add(
                new SwappingPanel(
                        tools.toolModel(), pasted, () -> mode.isPresenting() ? result(appearance) : side(appearance)),
                mode.isPresenting() ? "cell 1 0" : "cell 1 0 1 2, h 0:0");
        content.add(
                new SwappingPanel(tools.toolModel(), tools::isEditing, () -> code(appearance, mode)),
                mode.isPresenting() ? "cell 0 1 2 1, w 0:0" : "cell 0 1");
        return new Built(content, bar, stage);
    }

    private Marks marks(LayoutMode mode) {
        Marks marks = !mode.isPresenting()
                ? Marks.of(lab.step())
                : new Marks(EnumSet.of(Mark.RULERS, Mark.NUMBERS, Mark.CONTACT), Set.of(), Highlight.NONE);
        return mode.isPresenting() ? marks.without(Mark.RULERS) : marks;
    }

    private JComponent result(Appearance appearance) {
        if (tool == MyCodeTools.Tool.ENGINES) {
            return ToolPanels.engines(appearance, lab);
        }
        FindingPanel finding = new FindingPanel(appearance, tools);
        readOn = finding::readOn;
        return FindingCard.build(appearance, tools, finding);
    }

    private JComponent side(Appearance appearance) {
        boolean engines = tool == MyCodeTools.Tool.ENGINES;
        JPanel side = Controls.column(
                appearance,
                switch (tool) {
                    case ENGINES -> "[86!, fill][0:0, grow, fill][82!, fill][92!, fill]";
                    case FUNCTION -> "[0:0, grow, fill][86!, fill][120:120:220, grow 8, fill][pref!, fill]";
                    case HUNT -> "[86!, fill][0:0, grow, fill][120:120:220, grow 20, fill][92!, fill]";
                });
        side.add(result(appearance));
        // Above a finding, the true case would be taken for the verdict on the learner's code.
        side.add(
                Card.holding(appearance, new VerdictPanel(appearance, lab)), tool == MyCodeTools.Tool.FUNCTION ? 1 : 0);
        if (engines) {
            side.add(ToolPanels.reading(appearance, tools));
        } else {
            MapPanel map = new MapPanel(appearance, lab, () -> marks(LayoutMode.WIDE));
            WrongAreas wrong = tool == MyCodeTools.Tool.HUNT
                    ? tools.hunt().wrongAreas()
                    : tools.function().wrongAreas();
            map.shade(wrong, wrong::areas);
            side.add(Card.holding(appearance, map));
        }
        side.add(ToolPanels.numbers(appearance, tools));
        return side;
    }

    private JComponent code(Appearance appearance, LayoutMode mode) {
        if (tools.isEditing()) {
            Card card = new Card(
                    appearance, "[0:0, grow, fill]", mode.isPresenting() ? "[]2[130!, fill]" : "[]2[0:0, grow, fill]");
            JPanel header = Controls.panel(appearance.colors().card(), "insets 2 8 2 4, fillx", "[]push[][]", "");
            header.add(Controls.label(
                    appearance,
                    appearance.words().say("function.editor"),
                    TextStyle.STRONG,
                    appearance.colors().ink()));
            header.add(Controls.button(appearance, "drafts", "drafts.title", drafts()));
            header.add(Controls.button(appearance, "check", "button.check", MyCodeCommands.check(tools)));
            card.add(header, "wrap");
            Editor editor = new Editor(appearance, tools.function().draft(), host);
            FaultHighlight.attach(editor, tools.function(), appearance.colors());
            card.add(Controls.scrolling(editor));
            // While presenting the keys stay with the clicker.
            if (!mode.isPresenting()) {
                EventQueue.invokeLater(editor::requestFocusInWindow);
            }
            return card;
        }
        if (mode.isPresenting()) {
            return CodeCard.projected(appearance, lab, tool != MyCodeTools.Tool.ENGINES);
        }
        List<JComponent> controls = switch (tool) {
            case ENGINES -> CodeCard.testChoice(appearance, lab, mode != LayoutMode.SMALL);
            case FUNCTION -> functionButtons(appearance, mode);
            case HUNT ->
                List.of(
                        Controls.button(
                                appearance, "hunt-previous", "command.hunt.previous", MyCodeCommands.hunt(tools, -1)),
                        Controls.button(appearance, "hunt-next", "command.hunt.next", MyCodeCommands.hunt(tools, 1)),
                        Controls.button(appearance, "hint", "command.hint", MyCodeCommands.hint(tools)));
        };
        return mode == LayoutMode.SMALL
                ? CodeCard.upright(appearance, lab, controls)
                : CodeCard.wide(appearance, lab, controls);
    }

    /** A small window has room for two. The earlier drafts are also in the menu and above the editor. */
    private List<JComponent> functionButtons(Appearance appearance, LayoutMode mode) {
        JComponent edit = Controls.button(appearance, "edit", "command.edit", MyCodeCommands.edit(tools));
        JComponent copy = Controls.button(appearance, "copy-code", "command.copy.code", copyCode());
        return mode == LayoutMode.SMALL
                ? List.of(edit, copy)
                : List.of(edit, copy, Controls.button(appearance, "drafts", "drafts.title", drafts()));
    }

    @Override
    public List<MenuSection> commands() {
        List<MenuSection> sections = new ArrayList<>(editing());
        sections.addAll(LabCommands.stepping(lab));
        sections.addAll(LabCommands.viewing(lab, camera));
        sections.addAll(MyCodeCommands.of(tools, drafts()));
        if (tool == MyCodeTools.Tool.FUNCTION) {
            sections.add(MenuSection.in(MenuSection.Menu.EDIT, copyCode()));
            sections.addAll(FunctionCommands.of(tools.function()));
        }
        if (tool != MyCodeTools.Tool.ENGINES) {
            sections.add(MenuSection.in(MenuSection.Menu.VIEW, FunctionCommands.readOn(() -> readOn.run())));
        }
        return sections;
    }

    private List<MenuSection> editing() {
        if (tool != MyCodeTools.Tool.FUNCTION) {
            return LabCommands.editing(lab);
        }
        return LabCommands.editing(
                lab,
                Focus.owner() instanceof Editor
                        ? MyCodeCommands.undoTyping(tools.function().draft())
                        : FunctionCommands.undo(tools.function()));
    }

    private Command copyCode() {
        return FunctionCommands.copy(tools.function().draft(), host);
    }

    private Command drafts() {
        return Command.of("command.drafts", () -> showDrafts.run());
    }

    @Override
    public int leastHeight(LayoutMode mode) {
        return mode == LayoutMode.SMALL ? 680 : super.leastHeight(mode);
    }
}
