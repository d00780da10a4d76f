package hitboxlab.mycode.view;

import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.RoundingDifference;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.mycode.model.Draft;
import hitboxlab.mycode.model.FunctionTool;
import hitboxlab.mycode.model.Repairs;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Highlight;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;

/** Shows the editor of a hit test beside its lab. */
final class FunctionView extends LabToolView {
    private final FunctionTool tool;
    private final EditorCards editor;

    FunctionView(FunctionTool tool, ToolViews views) {
        super(tool, views);
        this.tool = tool;
        EditorCards.Words words = new EditorCards.Words("function.play", "function.play.button", "function.languages");
        editor = new EditorCards(tool, views, words, this::aboutTheScene);
    }

    @Override
    JComponent code(Appearance appearance, LayoutMode mode) {
        return editor.editor(appearance, mode, mode.isPresenting() ? List.of() : howItWasRead(appearance, mode));
    }

    private List<JComponent> howItWasRead(Appearance appearance, LayoutMode mode) {
        String title = mode == LayoutMode.SMALL ? "" : appearance.words().say("function.read");
        return List.of(
                Controls.label(
                        appearance, title, TextStyle.SMALL, appearance.colors().muted()),
                ReadingChoice.box(tool).button(appearance),
                ReadingChoice.yAxis(tool).button(appearance),
                numberType(appearance));
    }

    @Override
    JComponent step(Appearance appearance, LayoutMode mode) {
        return editor.step(appearance, () -> super.step(appearance, mode));
    }

    @Override
    Optional<Boolean> returned() {
        return tool.hasSteps() && tool.describesScene() ? super.returned() : Optional.empty();
    }

    @Override
    JComponent finding(Appearance appearance) {
        return editor.finding(
                appearance,
                List.of(
                        new FindingCard.Offer("accept", accept(), true),
                        new FindingCard.Offer("fit-sizes", fitSizes(), true),
                        new FindingCard.Offer("another-scene", anotherScene(), false)));
    }

    private List<ReportLine> aboutTheScene() {
        List<ReportLine> lines = new ArrayList<>();
        if (tool.hasSteps()) {
            String here = "function.here." + Message.slug(lab.scene().contact());
            lines.add(
                    tool.describesScene()
                            ? ReportText.answer(lab, hit -> Message.of(here, hit))
                            : ReportLine.plain(Message.of("function.unfit")));
            RoundingDifference.of(lab.state().cursor(), lab.scene()).forEach(said -> lines.add(ReportLine.plain(said)));
        }
        return lines;
    }

    @Override
    Marks marks() {
        return tool.hasSteps() ? super.marks() : Marks.of(lab.state().cursor().test(), Highlight.nothing(tool.names()));
    }

    @Override
    String keyHint() {
        return "function.keys";
    }

    /** Code that cannot run has no steps, so a clicker goes straight from case to case. */
    @Override
    List<MenuSection> labCommands() {
        List<MenuSection> sections = new ArrayList<>(LabCommands.editing(lab, undo()));
        if (tool.hasSteps()) {
            sections.addAll(LabCommands.stepping(lab));
        } else {
            sections.add(LabCommands.cases(lab));
            sections.add(LabCommands.pagingThroughCases(lab));
        }
        return sections;
    }

    /** In the editor, Undo takes back typing. Outside it, it takes back the drags since a repair, and then the repair. */
    private MenuSection undo() {
        Draft draft = tool.draft();
        if (editor.hasKeyboard()) {
            return LabCommands.undoAndRedo(draft::undo, draft::canUndo, draft::redo, draft::canRedo);
        }
        Repairs repairs = tool.repairs();
        BooleanSupplier undoesRepair = () -> repairs.canUndo() && tool.hasSceneOfCheck();
        BooleanSupplier redoesRepair = () -> repairs.canRedo() && tool.hasSceneOfCheck();
        return LabCommands.undoAndRedo(
                () -> either(undoesRepair, repairs::undo, lab::undo),
                () -> undoesRepair.getAsBoolean() || lab.canUndo(),
                () -> either(redoesRepair, repairs::redo, lab::redo),
                () -> redoesRepair.getAsBoolean() || lab.canRedo());
    }

    private static void either(BooleanSupplier condition, Runnable then, Runnable otherwise) {
        if (condition.getAsBoolean()) {
            then.run();
        } else {
            otherwise.run();
        }
    }

    @Override
    List<MenuSection> ownCommands() {
        return editor.commands(accept(), anotherScene(), fitSizes());
    }

    private Command accept() {
        return Command.of("function.accept", tool::acceptOnlyIf)
                .on(Command.SHIFT, KeyEvent.VK_F4)
                .once()
                .enabledIf(() -> tool.acceptableOnlyIf().isPresent());
    }

    private Command anotherScene() {
        return Command.of("function.another-scene", tool::showAnotherScene)
                .on(KeyEvent.VK_F3)
                .enabledIf(() -> tool.checked().stream()
                        .flatMap(checked -> checked.scenes().stream())
                        .anyMatch(scene -> !scene.equals(lab.scene())));
    }

    private Command fitSizes() {
        return Command.of("function.fit", tool::fitSizes).enabledIf(() -> !tool.describesScene());
    }
}
