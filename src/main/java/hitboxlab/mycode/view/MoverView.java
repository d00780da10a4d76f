package hitboxlab.mycode.view;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.paint.AxisPainter;
import hitboxlab.mycode.model.CheckedMover;
import hitboxlab.mycode.model.MoverTool;
import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.recording.course.Obstacle;
import hitboxlab.recording.replay.Checklist;
import hitboxlab.recording.replay.ObstaclesPainter;
import hitboxlab.recording.replay.Replay;
import hitboxlab.recording.replay.ReplayPainter;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Faded;
import hitboxlab.widgets.KeyHint;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.PaintedPanel;
import hitboxlab.widgets.View;
import hitboxlab.widgets.ViewHost;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.Timer;

/** My Code's tool for a mover: the code on the left, the replay in the middle, and the finding on the right. */
public final class MoverView implements View {
    public record Links(Runnable play, Runnable checkItsTest, Runnable openFile) {}

    private static final String FILL = "[0:0, grow, fill]";
    private static final String OBSTACLES = "[156!, fill]";
    /** Slow enough for a step of a few units to be followed. */
    private static final int MILLIS_A_FRAME = 220;

    private final MyCodeTools tools;
    private final MoverTool tool;
    private final MoverCommands commands;
    private final EditorCard editor;
    private Runnable readOn = () -> {};

    public MoverView(MyCodeTools tools, ViewHost host, Links links) {
        this.tools = tools;
        tool = tools.mover();
        commands = new MoverCommands(tool, host, links);
        editor = new EditorCard(tool, new MoverSteps(tool, commands), host, links.openFile());
        Timer clock = new Timer(MILLIS_A_FRAME, event -> tool.tick());
        tool.listen(() -> {
            if (tool.isPlaying()) {
                clock.restart();
            } else {
                clock.stop();
            }
        });
    }

    @Override
    public Built build(Appearance appearance, LayoutMode mode) {
        JButton play = MoverCommands.button(appearance, "play-with-it", "course.play.button", commands.play());
        Controls.emphasize(play, appearance);
        Card code = editor.build(appearance, mode, play);
        PaintedPanel stage = stage(appearance);
        Card replay = replayCard(appearance, stage, mode);
        JPanel page = switch (mode) {
            case WIDE ->
                page(
                        appearance,
                        8,
                        "[500:38%, fill]" + FILL + "[330:25%, fill]",
                        FILL,
                        "",
                        code,
                        MyCodeLayout.column(
                                appearance,
                                FILL + "[150!, fill]",
                                replay,
                                page(
                                        appearance,
                                        0,
                                        FILL + FILL,
                                        FILL,
                                        "",
                                        plot(appearance, Axis.X),
                                        plot(appearance, Axis.Y))),
                        MyCodeLayout.column(appearance, FILL + OBSTACLES, finding(appearance), obstacles(appearance)));
            case MEDIUM, SMALL ->
                page(
                        appearance,
                        8,
                        "[446:52%, fill]" + FILL,
                        "[330:330, grow, fill][240!, fill]",
                        ", wrap 2",
                        code,
                        replay,
                        finding(appearance),
                        obstacles(appearance));
            case PRESENTING ->
                page(
                        appearance,
                        5,
                        FILL,
                        FILL + "[fill]",
                        ", flowy",
                        page(appearance, 0, FILL + "[270:42%, fill]", FILL, "", replay, finding(appearance)),
                        code);
        };
        JPanel bar = MyCodeView.toolChoice(appearance, mode, tools);
        if (mode == LayoutMode.WIDE || mode == LayoutMode.MEDIUM) {
            bar.add(new KeyHint(appearance, "course.keys"), "gapleft 10, growy, growx, pushx");
        }
        return new Built(page, bar, stage);
    }

    private static JPanel page(
            Appearance appearance, int insets, String columns, String rows, String flow, JComponent... cards) {
        JPanel page = Controls.panel(
                appearance.colors().page(),
                "fill, gap " + (insets == 0 ? 8 : insets) + ", insets " + insets + flow,
                columns,
                rows);
        Stream.of(cards).forEach(page::add);
        return page;
    }

    private PaintedPanel stage(Appearance appearance) {
        Message nothing = Message.of("course.no-replay");
        PaintedPanel stage = new PaintedPanel(
                appearance,
                "replay",
                Message.of("course.replay"),
                tool,
                (pen, area) -> tool.replay()
                        .ifPresentOrElse(
                                replay -> ReplayPainter.paint(
                                        pen,
                                        area,
                                        replay,
                                        tool.last()
                                                .flatMap(CheckedMover::listing)
                                                .orElseThrow()
                                                .checklist()),
                                () -> pen.paragraph(
                                        pen.say(nothing),
                                        area.grown(-10),
                                        TextStyle.BODY,
                                        pen.colors().muted())),
                () -> tool.replay()
                        .map(replay -> List.of(
                                Message.of(
                                        "sentence",
                                        replay.run().trial().obstacle().title()),
                                Message.of("sentence", replay.frameCounter()),
                                replay.sentence()))
                        .orElse(List.of(nothing)));
        stage.setFocusable(true);
        stage.enableInputMethods(false);
        stage.onPress((area, at) -> stage.requestFocusInWindow());
        return stage;
    }

    private Card replayCard(Appearance appearance, JComponent stage, LayoutMode mode) {
        Card card = new Card(appearance, FILL, FILL + "[]");
        card.add(Faded.during(tool::isBusy, tool, stage));
        if (!mode.isPresenting()) {
            JPanel buttons = Controls.panel(appearance.colors().card(), "insets 4 4 2 4, gap 4, nogrid, fillx", "", "");
            buttons.add(MoverCommands.button(appearance, "replay-run", "course.replay", commands.replay()));
            buttons.add(MoverCommands.button(appearance, "frame-back", "button.back", commands.frame(-1)), "w 44!");
            buttons.add(MoverCommands.button(appearance, "frame-forward", "command.frame.next", commands.frame(1)));
            if (mode != LayoutMode.SMALL) {
                buttons.add(
                        ReadingButtons.button(appearance, tool, ReadingChoice.moversBox(tool)), "gapleft push, wmin 0");
            }
            card.add(buttons, "newline");
        }
        return card;
    }

    private Card plot(Appearance appearance, Axis axis) {
        Supplier<Optional<MoveHistory>> frames = () -> tool.replay().map(Replay::withNearestWall);
        return Card.holding(
                appearance,
                new PaintedPanel(
                        appearance,
                        "plot-" + Message.slug(axis),
                        axis.message("axis.title."),
                        tool,
                        (pen, area) ->
                                frames.get().ifPresent(moves -> AxisPainter.paintFrames(pen, area, moves, axis, false)),
                        () -> frames.get().stream()
                                .map(moves -> AxisPainter.description(moves.scene(), axis))
                                .toList()));
    }

    private Card finding(Appearance appearance) {
        FindingPanel finding = new FindingPanel(
                appearance, Message.of("tool.mover"), tool, spoken -> MoverResultText.of(tool, spoken), tool::isBusy);
        readOn = finding::readOn;
        return FindingCard.build(
                appearance,
                finding,
                tool,
                List.of(
                        new FindingCard.Offer("repair", FunctionCommands.repair(tool), true),
                        new FindingCard.Offer(
                                "test-only",
                                commands.checkItsTest()
                                        .enabledIf(() -> tool.checked()
                                                .filter(checked -> MoverResultText.holdsNoMover(checked.report()))
                                                .isPresent()),
                                true),
                        new FindingCard.Offer("undo-repair", FunctionCommands.undoRepair(tool), false)));
    }

    private Card obstacles(Appearance appearance) {
        Supplier<Map<Obstacle, Checklist.Mark>> marks =
                () -> tool.last().map(CheckedMover::marks).orElse(Map.of());
        PaintedPanel list = new PaintedPanel(
                appearance,
                "obstacles",
                Message.of("checklist.title"),
                tool,
                (pen, area) -> ObstaclesPainter.paint(pen, area, marks.get(), tool.obstacle()),
                () -> marks.get().entrySet().stream()
                        .map(each -> Message.of(
                                "checklist.mark." + Message.slug(each.getValue()),
                                each.getKey().title()))
                        .toList());
        list.onPress(
                (area, at) -> ObstaclesPainter.at(area, at.getX(), at.getY()).ifPresent(tool::show));
        return Card.holding(appearance, Faded.during(tool::isBusy, tool, list));
    }

    @Override
    public List<MenuSection> commands() {
        List<MenuSection> sections = new ArrayList<>(commands.all());
        sections.addAll(editor.commands());
        sections.add(MyCodeCommands.tools(tools));
        sections.add(MenuSection.in(MenuSection.Menu.VIEW, FunctionCommands.readOn(() -> readOn.run())));
        return sections;
    }

    @Override
    public boolean cancel() {
        return false;
    }

    @Override
    public void finishAnimation() {}

    @Override
    public int leastHeight(LayoutMode mode) {
        return 640;
    }
}
