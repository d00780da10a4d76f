package hitboxlab.ui.mycode;

import hitboxlab.app.Draft;
import hitboxlab.app.Workbench;
import hitboxlab.files.Pasted;
import hitboxlab.lab.HitTest;
import hitboxlab.lab.Lab;
import hitboxlab.listing.NumberKind;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.LabCommands;
import hitboxlab.ui.parts.Section;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;

/** The keys and menus that My Code adds to those of its lab. */
final class MyCodeCommands {
    private MyCodeCommands() {}

    static List<Section> of(Workbench bench, Command drafts) {
        Lab lab = bench.lab();
        List<Command> ofTool = switch (bench.tool()) {
            case ENGINES -> List.of(LabCommands.choose(lab, HitTest.CENTER), LabCommands.choose(lab, HitTest.EDGE));
            case FUNCTION -> List.of(check(bench), edit(bench), drafts);
            case HUNT -> List.of(hint(bench), hunt(bench, 1), hunt(bench, -1));
        };
        return List.of(
                new Section(Section.Menu.STEP, null, ofTool),
                Section.submenu(
                        Section.Menu.EDIT,
                        "kind.title",
                        NumberKind.CHOICES.stream()
                                .map(kind -> numbers(bench, kind))
                                .toList()),
                Section.in(
                        Section.Menu.EDIT,
                        Command.of(
                                        "command.kind.next",
                                        () -> bench.setNumbers(
                                                NumberKind.CHOICES.get((NumberKind.CHOICES.indexOf(bench.numbers()) + 1)
                                                        % NumberKind.CHOICES.size())))
                                .on(Command.CTRL, KeyEvent.VK_N)),
                new Section(
                        Section.Menu.VIEW,
                        null,
                        Stream.of(Workbench.Tool.values())
                                .map(tool -> use(bench, tool))
                                .toList()));
    }

    static Command use(Workbench bench, Workbench.Tool tool) {
        return Command.of("tool." + Message.slug(tool), () -> bench.use(tool))
                .on(
                        Command.CTRL,
                        KeyEvent.VK_3 + List.of(Workbench.Tool.values()).indexOf(tool))
                .checkedIf(() -> bench.tool() == tool);
    }

    static Command numbers(Workbench bench, NumberKind kind) {
        return Command.of("kind." + Message.slug(kind), () -> bench.setNumbers(kind))
                .checkedIf(() -> bench.numbers() == kind);
    }

    static Command layout(Workbench bench, Pasted.Layout layout) {
        return Command.of(
                        "paste.button." + Message.slug(layout),
                        () -> bench.engines()
                                .pasted()
                                .ifPresent(read ->
                                        bench.engines().place(read.pasted(), read.result(), read.selected(), layout)))
                .checkedIf(() -> bench.engines()
                        .pasted()
                        .filter(read -> read.layout() == layout)
                        .isPresent());
    }

    static Command check(Workbench bench) {
        return Command.of("command.check", bench.function()::check).on(Command.CTRL, KeyEvent.VK_ENTER);
    }

    static Command edit(Workbench bench) {
        return Command.of("command.edit", bench.function()::edit).on(KeyEvent.VK_F2);
    }

    static Command hint(Workbench bench) {
        return Command.of("command.hint", bench.hunt()::hint).on(KeyEvent.VK_F2);
    }

    static Command hunt(Workbench bench, int direction) {
        return Command.of(
                        direction > 0 ? "command.hunt.next" : "command.hunt.previous",
                        () -> bench.hunt().skip(direction))
                .on(direction > 0 ? 0 : Command.SHIFT, KeyEvent.VK_F3);
    }

    static Section undoTyping(Draft draft) {
        return LabCommands.undoAndRedo(draft::undo, draft::canUndo, draft::redo, draft::canRedo);
    }
}
