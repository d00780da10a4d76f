package hitboxlab.mycode.view;

import static hitboxlab.mycode.view.ToolViews.column;
import static hitboxlab.mycode.view.ToolViews.page;
import static hitboxlab.widgets.Controls.FILL;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.RoundingDifference;
import hitboxlab.lab.view.Board;
import hitboxlab.lab.view.BoardCard;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.lab.view.LabView;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.mycode.model.LabTool;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.PaintedPanel;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Lays out a tool that has a lab: its code on the left, the stage in the middle, its result and the plots on the right. */
abstract class LabToolView extends LabView {
    /** A tool's cards ask for these sizes, as MigLayout's constraints. The first three hold in a wide window. */
    record Sizes(String codeWidth, String overviewHeight, String resultHeight, String presentedResultWidth) {}

    protected final ToolViews views;
    private final LabTool tool;
    private final Sizes sizes;
    private long framedScene = -1;

    LabToolView(LabTool tool, ToolViews views, Sizes sizes) {
        super(tool.lab(), views.host());
        this.tool = tool;
        this.views = views;
        this.sizes = sizes;
        lab.listen(this::frameNewScene);
        frameNewScene();
    }

    abstract JComponent code(Appearance appearance, LayoutMode mode);

    abstract JComponent result(Appearance appearance);

    /** The overview lies under the stage. */
    abstract JComponent overview(Appearance appearance);

    abstract List<MenuSection> ownCommands();

    /** The settings say how the code is read and run. */
    JComponent settings(Appearance appearance) {
        JPanel row = Controls.panel(appearance.colors().card(), "insets 0 8 0 0, gap 2", "[]6[][][][]", "");
        row.add(Controls.label(
                appearance,
                appearance.words().say("kind.title"),
                TextStyle.STRONG,
                appearance.colors().ink()));
        for (NumberKind kind : NumberKind.CHOICES) {
            row.add(Controls.choice(
                    appearance,
                    lab,
                    "numbers-" + Message.slug(kind),
                    numbers(kind),
                    appearance.colors().r1()));
        }
        Card card = captioned(
                appearance,
                row,
                "departure",
                () -> RoundingDifference.of(lab.state().cursor(), lab.scene()),
                "kind.hint");
        // Only a run that can round has a departure to tell of, which takes one more line.
        Follow.model(lab, card, () -> {
            Dimension wanted = new Dimension(0, UIScale.scale(tool.numbers() == NumberKind.EXACT ? 76 : 92));
            if (!wanted.equals(card.getPreferredSize())) {
                card.setPreferredSize(wanted);
                card.revalidate();
            }
        });
        return card;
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
        Board board = new Board(appearance, lab, camera, lab, () -> marks().with(Mark.PLOT), true);
        return new Built(arranged(appearance, mode, board), views.toolbar(appearance, mode, keyHint()), board.stage());
    }

    private JPanel arranged(Appearance appearance, LayoutMode mode, Board board) {
        JComponent left = column(appearance, FILL + FILL, code(appearance, mode), result(appearance));
        return page(
                appearance,
                8,
                FILL + FILL,
                FILL,
                left,
                BoardCard.build(appearance, board, numbers, List.of(), List::of));
    }

    /** The card has controls above a caption, which falls back on a hint while it has no words. */
    Card captioned(Appearance appearance, JPanel controls, String name, Supplier<List<Message>> words, String hintKey) {
        Supplier<List<Message>> said =
                () -> Optional.of(words.get()).filter(list -> !list.isEmpty()).orElse(List.of(Message.of(hintKey)));
        Card card = new Card(appearance, FILL, "[]" + FILL);
        card.add(controls, "wrap");
        card.add(new PaintedPanel(
                appearance,
                name,
                Message.of("text.name"),
                lab,
                (pen, area) -> pen.paragraph(
                        appearance.words().inFull(said.get()),
                        area.inset(8, 2, 6, 0),
                        TextStyle.SMALL,
                        pen.colors().muted()),
                said));
        return card;
    }

    @Override
    public List<MenuSection> commands() {
        List<MenuSection> sections = new ArrayList<>(labCommands());
        sections.addAll(LabCommands.viewing(lab, camera));
        sections.add(views.menu());
        sections.addAll(ownCommands());
        sections.add(MenuSection.submenu(MenuSection.Menu.EDIT, "kind.title", allNumbers()));
        sections.add(MenuSection.in(
                MenuSection.Menu.EDIT,
                Command.of("command.kind.next", this::useNextNumbers).on(Command.CTRL, KeyEvent.VK_N)));
        return sections;
    }

    private void useNextNumbers() {
        List<NumberKind> kinds = NumberKind.CHOICES;
        tool.setNumbers(kinds.get((kinds.indexOf(tool.numbers()) + 1) % kinds.size()));
    }

    List<Command> allNumbers() {
        return NumberKind.CHOICES.stream().map(this::numbers).toList();
    }

    Command numbers(NumberKind kind) {
        return Command.of("kind." + Message.slug(kind), () -> tool.setNumbers(kind))
                .checkedIf(() -> tool.numbers() == kind);
    }

    @Override
    public int leastHeight(LayoutMode mode) {
        return mode == LayoutMode.SMALL ? 810 : 640;
    }
}
