package hitboxlab.mycode.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.SlidePath;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.CompactPanels;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.lab.view.LabView;
import hitboxlab.lab.view.MapPanel;
import hitboxlab.lab.view.Measurements;
import hitboxlab.lab.view.Stage;
import hitboxlab.lab.view.StageCard;
import hitboxlab.mycode.model.EngineTool;
import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.mycode.model.WrongAreas;
import hitboxlab.paint.Appearance;
import hitboxlab.steps.Highlight;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.KeyHint;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.SwappingPanel;
import hitboxlab.widgets.ViewHost;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** A tool of My Code that has a lab: the code on the left, the picture in the middle, and the finding and the plots on the right. */
public final class MyCodeView extends LabView {
    private final ViewHost host;
    private final Runnable play;
    private final MyCodeTools tools;
    private final MyCodeTools.Tool tool;
    private final EditorCard function;
    private long framedScene = -1;
    private Runnable readOn = () -> {};

    /** For the tool that is in use now. */
    public MyCodeView(MyCodeTools tools, ViewHost host, Runnable play, Runnable openFile) {
        super(tools.lab(), host);
        this.play = play;
        this.host = host;
        this.tools = tools;
        tool = tools.tool();
        function = new EditorCard(tools.function(), new FunctionSteps(tools.function()), host, openFile);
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
        Stage stage =
                new Stage(appearance, lab, camera, () -> mode.isPresenting() ? marks().without(Mark.RULERS) : marks());
        MyCodeLayout layout = new MyCodeLayout(
                tool,
                code(appearance, mode),
                stageCard(appearance, mode, stage),
                result(appearance),
                () -> tool == MyCodeTools.Tool.FUNCTION
                        ? ReadingButtons.card(appearance, tools)
                        : ToolPanels.numbers(appearance, tools),
                () -> plots(appearance, mode),
                () -> overview(appearance));
        return new Built(layout.arrange(appearance, mode), toolbar(appearance, mode), stage);
    }

    static JPanel toolChoice(Appearance appearance, LayoutMode mode, MyCodeTools tools) {
        JPanel bar = Controls.panel(appearance.colors().card(), "insets 0, gap 2, filly", "", "");
        for (MyCodeTools.Tool each : MyCodeTools.Tool.values()) {
            JToggleButton button = Controls.choice(
                    appearance,
                    tools,
                    "tool-" + Message.slug(each),
                    MyCodeCommands.use(tools, each),
                    appearance.colors().r1());
            if (mode != LayoutMode.WIDE && (each == MyCodeTools.Tool.FUNCTION || each == MyCodeTools.Tool.MOVER)) {
                button.getAccessibleContext().setAccessibleName(button.getText());
                button.setText(appearance
                        .words()
                        .say(each == MyCodeTools.Tool.MOVER ? "tool.short.mover" : "tool.short.function"));
            }
            // So that the editor still has the keyboard when the learner comes back to it.
            button.setRequestFocusEnabled(false);
            bar.add(button);
        }
        return bar;
    }

    private JPanel toolbar(Appearance appearance, LayoutMode mode) {
        JPanel bar = toolChoice(appearance, mode, tools);
        if (mode.isPresenting()) {
            bar.add(CompactPanels.verdict(appearance, lab), "gapleft 10, growy, growx, pushx");
        } else if (mode != LayoutMode.SMALL) {
            String hint = tool == MyCodeTools.Tool.FUNCTION ? "function.keys" : "hint.explore";
            bar.add(new KeyHint(appearance, hint), "gapleft 10, growy, growx, pushx");
        }
        return bar;
    }

    /** The true case stands under the rectangles. Above a finding it would be taken for the verdict on the code. */
    private Card stageCard(Appearance appearance, LayoutMode mode, Stage stage) {
        if (mode.isPresenting()) {
            return Card.holding(appearance, stage);
        }
        JComponent verdict = CompactPanels.centeredVerdict(appearance, lab);
        verdict.setPreferredSize(UIScale.scale(new Dimension(150, 24)));
        return StageCard.build(
                appearance,
                lab,
                camera,
                stage,
                List.of(verdict),
                mode == LayoutMode.MEDIUM && tool != MyCodeTools.Tool.FUNCTION
                        ? StageCard.Rows.TWO
                        : StageCard.Rows.THREE);
    }

    private boolean hasSteps() {
        return tool != MyCodeTools.Tool.FUNCTION || tools.function().runsInLab();
    }

    private Marks marks() {
        return hasSteps()
                ? Marks.of(lab.step())
                : Marks.of(
                                lab.state().cursor().test(),
                                Highlight.nothing(tools.function().names()))
                        .with(Mark.SIGN)
                        .without(Mark.PUSH);
    }

    private JComponent result(Appearance appearance) {
        if (tool == MyCodeTools.Tool.ENGINES) {
            return ToolPanels.engines(appearance, lab);
        }
        boolean ownCode = tool == MyCodeTools.Tool.FUNCTION;
        FindingPanel finding = new FindingPanel(
                appearance,
                Message.of("tool." + Message.slug(tool)),
                tools.toolModel(),
                spoken -> ToolResultText.of(tools, spoken),
                () -> ownCode && tools.function().isBusy());
        readOn = finding::readOn;
        return ownCode
                ? FindingCard.build(appearance, finding, tools.function(), FunctionCommands.offers(tools.function()))
                : FindingCard.plain(appearance, finding);
    }

    /** The hunt's finding is short, which leaves its plots room for their bars. */
    private JComponent plots(Appearance appearance, LayoutMode mode) {
        boolean detailed = mode == LayoutMode.SMALL || (mode == LayoutMode.WIDE && tool == MyCodeTools.Tool.HUNT);
        return new SwappingPanel(
                lab,
                () -> lab.state().cursor().test(),
                () -> MyCodeLayout.column(
                        appearance,
                        "[0:0, grow, fill][0:0, grow, fill]",
                        Measurements.axis(appearance, lab, Axis.X, this::marks, detailed),
                        Measurements.axis(appearance, lab, Axis.Y, this::marks, detailed)));
    }

    private JComponent overview(Appearance appearance) {
        if (tool == MyCodeTools.Tool.ENGINES) {
            return new SwappingPanel(
                    tools.engines(),
                    () -> tools.engines().pasted().map(EngineTool.PastedScene::pasted),
                    () -> ToolPanels.reading(appearance, tools));
        }
        MapPanel map = new MapPanel(appearance, lab, this::marks);
        WrongAreas wrong = tool == MyCodeTools.Tool.HUNT
                ? tools.hunt().wrongAreas()
                : tools.function().wrongAreas();
        map.shade(wrong, wrong::areas);
        return Card.holding(appearance, map);
    }

    private JComponent code(Appearance appearance, LayoutMode mode) {
        if (tool == MyCodeTools.Tool.FUNCTION) {
            return function.build(appearance, mode, playButton(appearance));
        } else if (mode.isPresenting()) {
            return CodeCard.projected(appearance, lab, tool == MyCodeTools.Tool.HUNT);
        } else if (tool == MyCodeTools.Tool.ENGINES) {
            return CodeCard.upright(appearance, lab, CodeCard.testChoice(appearance, lab, false));
        }
        return CodeCard.steppedBelow(
                appearance,
                lab,
                List.of(
                        Controls.button(
                                appearance, "hunt-previous", "command.hunt.previous", MyCodeCommands.hunt(tools, -1)),
                        Controls.button(appearance, "hunt-next", "command.hunt.next", MyCodeCommands.hunt(tools, 1)),
                        Controls.button(appearance, "hint", "command.hint", MyCodeCommands.hint(tools))),
                List.of(playButton(appearance)));
    }

    private JButton playButton(Appearance appearance) {
        JButton button = Controls.button(
                appearance, "play-with-it", "function.play.button", MyCodeCommands.play(tools, play, host));
        button.setRequestFocusEnabled(false);
        Controls.emphasize(button, appearance);
        return button;
    }

    @Override
    public List<MenuSection> commands() {
        boolean ownCode = tool == MyCodeTools.Tool.FUNCTION;
        List<MenuSection> sections = new ArrayList<>(
                ownCode
                        ? LabCommands.editing(lab, FunctionCommands.undo(tools.function(), function.hasKeyboard()))
                        : LabCommands.editing(lab));
        sections.addAll(hasSteps() ? LabCommands.stepping(lab) : FunctionCommands.withoutSteps(lab));
        sections.addAll(LabCommands.viewing(lab, camera));
        if (ownCode) {
            sections.addAll(function.commands());
            sections.addAll(FunctionCommands.of(tools.function()));
        }
        sections.addAll(MyCodeCommands.of(tools));
        if (tool != MyCodeTools.Tool.ENGINES) {
            sections.add(MenuSection.in(MenuSection.Menu.STEP, MyCodeCommands.play(tools, play, host)));
            sections.add(MenuSection.in(MenuSection.Menu.VIEW, FunctionCommands.readOn(() -> readOn.run())));
        }
        return sections;
    }

    @Override
    public int leastHeight(LayoutMode mode) {
        return mode == LayoutMode.SMALL ? MyCodeLayout.SMALL_HEIGHT : 640;
    }
}
