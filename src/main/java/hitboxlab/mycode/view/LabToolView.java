package hitboxlab.mycode.view;

import static hitboxlab.mycode.view.ToolViews.column;
import static hitboxlab.mycode.view.ToolViews.page;
import static hitboxlab.widgets.Controls.FILL;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.RoundingDifference;
import hitboxlab.lab.view.CompactPanels;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.lab.view.LabView;
import hitboxlab.lab.view.MapPanel;
import hitboxlab.lab.view.Measurements;
import hitboxlab.lab.view.Stage;
import hitboxlab.lab.view.StageCard;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.mycode.model.LabTool;
import hitboxlab.mycode.model.WrongAreas;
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
import hitboxlab.widgets.SwappingPanel;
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

    boolean hasDetailedPlots(LayoutMode mode) {
        return mode == LayoutMode.SMALL;
    }

    StageCard.Rows rowsUnderStage(LayoutMode mode) {
        return mode == LayoutMode.MEDIUM ? StageCard.Rows.TWO : StageCard.Rows.THREE;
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
        Stage stage =
                new Stage(appearance, lab, camera, () -> mode.isPresenting() ? marks().without(Mark.RULERS) : marks());
        JPanel bar = views.toolbar(appearance, mode, keyHint());
        if (mode.isPresenting()) {
            bar.add(CompactPanels.verdict(appearance, lab), "gapleft 10, growy, growx, pushx");
        }
        return new Built(
                mode.isPresenting() ? presented(appearance, stage) : arranged(appearance, mode, stage), bar, stage);
    }

    /** A class is shown only what fits at a size that it can read. */
    private JPanel presented(Appearance appearance, Stage stage) {
        JPanel page = page(
                appearance,
                5,
                FILL + sizes.presentedResultWidth,
                FILL + "[fill]",
                Card.holding(appearance, stage),
                result(appearance));
        page.add(code(appearance, LayoutMode.PRESENTING), "span, w 0:0");
        return page;
    }

    private JPanel arranged(Appearance appearance, LayoutMode mode, Stage onStage) {
        JComponent code = code(appearance, mode);
        JComponent stage = stageCard(appearance, mode, onStage);
        JComponent result = result(appearance);
        JComponent settings = settings(appearance);
        JComponent plots = plots(appearance, mode);
        JComponent overview = overview(appearance);
        if (mode == LayoutMode.WIDE) {
            JPanel middle = column(appearance, FILL + sizes.overviewHeight, stage, overview);
            JPanel right = column(
                    appearance, sizes.resultHeight + "[pref!, fill][200:200, grow 50, fill]", result, settings, plots);
            return page(appearance, 8, sizes.codeWidth + FILL + "[330:25%, fill]", FILL, code, middle, right);
        } else if (mode == LayoutMode.MEDIUM) {
            JPanel top = page(appearance, 0, "[500:52%, fill]" + FILL, FILL, code, stage);
            JPanel middle = column(appearance, "[pref!, fill]" + FILL, settings, overview);
            JPanel bottom = page(appearance, 0, FILL + "[320!, fill][300!, fill]", FILL, result, middle, plots);
            return page(appearance, 8, FILL, FILL + "[248!, fill]", top, bottom);
        }
        String rows = "[310:310, grow, fill][300:300, grow, fill][112!, fill]";
        return page(appearance, 4, "[446:56%, fill]" + FILL, rows, code, result, stage, plots, overview, settings);
    }

    /** The true case stands under the rectangles. Above a finding it would be taken for the verdict on the code. */
    private Card stageCard(Appearance appearance, LayoutMode mode, Stage stage) {
        JComponent verdict = CompactPanels.centeredVerdict(appearance, lab);
        verdict.setPreferredSize(UIScale.scale(new Dimension(150, 24)));
        return StageCard.build(appearance, lab, camera, stage, List.of(verdict), rowsUnderStage(mode));
    }

    private JComponent plots(Appearance appearance, LayoutMode mode) {
        return new SwappingPanel(
                lab,
                () -> lab.state().cursor().test(),
                () -> column(
                        appearance,
                        FILL + FILL,
                        Measurements.axis(appearance, lab, Axis.X, this::marks, hasDetailedPlots(mode)),
                        Measurements.axis(appearance, lab, Axis.Y, this::marks, hasDetailedPlots(mode))));
    }

    Card map(Appearance appearance, WrongAreas wrong) {
        MapPanel map = new MapPanel(appearance, lab, this::marks);
        map.shade(wrong, wrong::areas);
        return Card.holding(appearance, map);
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
