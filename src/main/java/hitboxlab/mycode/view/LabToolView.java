package hitboxlab.mycode.view;

import static hitboxlab.mycode.view.ToolViews.page;
import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.view.Board;
import hitboxlab.lab.view.BoardCard;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.lab.view.LabView;
import hitboxlab.lab.view.NumberCommands;
import hitboxlab.lab.view.Stage;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.mycode.model.LabTool;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.DropDown;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Lays out a tool that has a lab: its code above its finding on the left, and the board above the step on the right. */
abstract class LabToolView extends LabView {
    protected final ToolViews views;
    private final LabTool tool;
    private long framedScene = -1;

    LabToolView(LabTool tool, ToolViews views) {
        super(tool.lab(), views.host());
        this.tool = tool;
        this.views = views;
        lab.listen(this::frameNewScene);
        frameNewScene();
    }

    abstract JComponent code(Appearance appearance, LayoutMode mode);

    abstract JComponent finding(Appearance appearance);

    abstract List<MenuSection> ownCommands();

    /** What the code returns for the scene, if that can be judged. */
    Optional<Boolean> returned() {
        Trace trace = lab.state().cursor().listing().answer(lab.scene(), tool.numbers());
        return trace.fault().isPresent() ? Optional.empty() : Optional.of(trace.hit());
    }

    /** What it should return. For a touching pair either answer is right. */
    Optional<Boolean> wanted() {
        Contact contact = lab.scene().contact();
        return contact == Contact.TOUCHING ? Optional.empty() : Optional.of(contact == Contact.OVERLAPPING);
    }

    /** The current step in words, with the buttons that step unless a clicker does that. */
    JComponent step(Appearance appearance, LayoutMode mode) {
        return mode.isPresenting() ? CodeCard.line(appearance, lab) : CodeCard.strip(appearance, lab);
    }

    JButton numberType(Appearance appearance) {
        JButton button = DropDown.ofActions(
                appearance, "code-numbers", Message.of("kind.title"), () -> NumberCommands.all(lab, tool::setNumbers));
        Follow.model(lab, button, () -> {
            Message face = Message.of("kind." + Message.slug(tool.numbers()));
            ReadingChoice.show(button, appearance, face, Message.of("kind.hint"), tool.numbers() != NumberKind.EXACT);
        });
        return button;
    }

    Marks marks() {
        return Marks.of(lab.step());
    }

    String keyHint() {
        return "hint.explore";
    }

    /** The camera leaves room for these scenes beside one that has just been put on the stage. */
    List<Scene> scenesAround(Scene scene) {
        return List.of();
    }

    List<MenuSection> labCommands() {
        List<MenuSection> sections = new ArrayList<>(LabCommands.editing(lab));
        sections.addAll(LabCommands.stepping(lab));
        return sections;
    }

    private void frameNewScene() {
        if (lab.sceneId() != framedScene) {
            framedScene = lab.sceneId();
            camera.leaveRoomFor(scenesAround(lab.scene()));
        }
    }

    @Override
    public Built build(Appearance appearance, LayoutMode mode) {
        // A narrow board keeps the measurements, and gives the room of the earlier moves to the stage.
        Supplier<Marks> marks = isNarrow(mode) ? this::marks : () -> marks().with(Mark.PLOT);
        Board board = new Board(appearance, lab, camera, tool.wrongAreas(), marks, true);
        board.setCorner(() -> new AnswerPainter(lab.scene().contact(), wanted(), returned()));
        Stage stage = board.stage();
        stage.setBackdrop(() -> new WrongAreaPainter(
                lab.scene(),
                tool.wrongAreas().areas(),
                marks().highlight().names().inASentence(Which.R1),
                Canvas.areaOf(stage)));
        return new Built(arranged(appearance, mode, board), views.toolbar(appearance, mode, keyHint()), stage);
    }

    private static boolean isNarrow(LayoutMode mode) {
        return mode == LayoutMode.SMALL || mode.isPresenting();
    }

    /** In a narrow window the step needs the whole width for its sentence. */
    JPanel arranged(Appearance appearance, LayoutMode mode, Board board) {
        boolean narrow = isNarrow(mode);
        String gap = mode.isPresenting() ? "4" : "8";
        JPanel page = Controls.panel(
                appearance.colors().page(),
                "fill, insets " + gap + ", gap " + gap,
                "[" + (mode == LayoutMode.SMALL ? "45%" : "41%") + "!, fill]" + FILL,
                FILL + "[" + (narrow ? 66 : 76) + "!, fill]");
        JPanel left =
                Controls.panel(appearance.colors().page(), "fill, flowy, insets 0, gap " + gap, FILL, FILL + FILL);
        left.add(code(appearance, mode));
        left.add(finding(appearance));
        page.add(left, narrow ? "" : "spany");
        page.add(
                mode.isPresenting()
                        ? Card.holding(appearance, board)
                        : BoardCard.build(appearance, board, numbers, List.of(), List::of),
                "wrap");
        page.add(Card.holding(appearance, step(appearance, mode)), "spanx");
        return page;
    }

    @Override
    public List<MenuSection> commands() {
        List<MenuSection> sections = new ArrayList<>(labCommands());
        sections.addAll(LabCommands.viewing(lab, camera));
        sections.add(views.menu());
        sections.addAll(ownCommands());
        sections.addAll(NumberCommands.menus(lab, tool::setNumbers));
        return sections;
    }

    @Override
    public int leastHeight(LayoutMode mode) {
        return mode == LayoutMode.SMALL ? 520 : super.leastHeight(mode);
    }
}
