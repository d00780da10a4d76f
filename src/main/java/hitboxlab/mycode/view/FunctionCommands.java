package hitboxlab.mycode.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.LabActions;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.mycode.model.CheckedDraft;
import hitboxlab.mycode.model.CodeTool;
import hitboxlab.mycode.model.Draft;
import hitboxlab.mycode.model.FunctionTool;
import hitboxlab.mycode.model.Repairs;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.MenuSection;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.BooleanSupplier;

/** What the learner can do about a finding, and about how their code is read. */
final class FunctionCommands {
    private FunctionCommands() {}

    static List<MenuSection> of(FunctionTool tool) {
        return List.of(
                MenuSection.in(
                        MenuSection.Menu.STEP,
                        repair(tool),
                        undoRepair(tool),
                        accept(tool),
                        anotherScene(tool),
                        fitSizes(tool)),
                ReadingChoice.box(tool).menu(),
                ReadingChoice.yAxis(tool).menu());
    }

    static List<FindingCard.Offer> offers(FunctionTool tool) {
        return List.of(
                new FindingCard.Offer("repair", repair(tool), true),
                new FindingCard.Offer("accept", accept(tool), true),
                new FindingCard.Offer("fit-sizes", fitSizes(tool), true),
                new FindingCard.Offer("undo-repair", undoRepair(tool), false),
                new FindingCard.Offer("another-scene", anotherScene(tool), false));
    }

    static Command repair(CodeTool tool) {
        return Command.of("function.repair", tool.repairs()::make)
                .on(KeyEvent.VK_F4)
                .once()
                .enabledIf(() -> tool.repairs().offered().isPresent());
    }

    static Command undoRepair(CodeTool tool) {
        return Command.of("function.repair.undo", tool.repairs()::undo).enabledIf(tool.repairs()::canUndo);
    }

    static Command accept(FunctionTool tool) {
        return Command.of("function.accept", tool::acceptProviso)
                .on(Command.SHIFT, KeyEvent.VK_F4)
                .once()
                .enabledIf(() ->
                        tool.checked().flatMap(CheckedDraft::acceptableProviso).isPresent());
    }

    static Command anotherScene(FunctionTool tool) {
        return Command.of("function.another-scene", tool::showAnotherScene)
                .on(KeyEvent.VK_F3)
                .enabledIf(() -> tool.checked().stream()
                        .flatMap(checked -> checked.scenes().stream())
                        .anyMatch(scene -> !scene.equals(tool.lab().scene())));
    }

    static Command fitSizes(FunctionTool tool) {
        return Command.of("function.fit", tool::fitSizes).enabledIf(() -> !tool.describesScene());
    }

    static Command readOn(Runnable scroll) {
        return Command.of("function.read-on", scroll).on(KeyEvent.VK_F6);
    }

    /** Code that cannot run has no steps, so a clicker goes straight from case to case. */
    static List<MenuSection> withoutSteps(Lab lab) {
        return List.of(
                LabCommands.cases(lab),
                MenuSection.in(
                        MenuSection.Menu.STEP,
                        Command.of("command.page.next", () -> LabActions.changeCase(lab, 1))
                                .on(KeyEvent.VK_PAGE_DOWN),
                        Command.of("command.page.previous", () -> LabActions.changeCase(lab, -1))
                                .on(KeyEvent.VK_PAGE_UP)));
    }

    /** In the editor, Undo takes back typing. Outside it, it takes back the drags since a repair, and then the repair. */
    static MenuSection undo(FunctionTool tool, boolean inEditor) {
        Draft draft = tool.draft();
        if (inEditor) {
            return LabCommands.undoAndRedo(draft::undo, draft::canUndo, draft::redo, draft::canRedo);
        }
        Lab lab = tool.lab();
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
}
