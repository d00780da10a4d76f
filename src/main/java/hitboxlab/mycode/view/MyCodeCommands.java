package hitboxlab.mycode.view;

import hitboxlab.files.PastedRectangles;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.ViewHost;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;

/** The keys and menus that My Code adds to those of its lab. */
final class MyCodeCommands {
    private MyCodeCommands() {}

    static List<MenuSection> of(MyCodeTools tools) {
        Lab lab = tools.lab();
        List<Command> ofTool = switch (tools.tool()) {
            case ENGINES -> List.of(LabCommands.choose(lab, HitTest.CENTER), LabCommands.choose(lab, HitTest.EDGE));
            case FUNCTION, MOVER -> List.of();
            case HUNT -> List.of(hint(tools), hunt(tools, 1), hunt(tools, -1));
        };
        return List.of(
                new MenuSection(MenuSection.Menu.STEP, null, ofTool),
                MenuSection.submenu(MenuSection.Menu.EDIT, "kind.title", allNumbers(tools)),
                MenuSection.in(
                        MenuSection.Menu.EDIT,
                        Command.of(
                                        "command.kind.next",
                                        () -> tools.setNumbers(
                                                NumberKind.CHOICES.get((NumberKind.CHOICES.indexOf(tools.numbers()) + 1)
                                                        % NumberKind.CHOICES.size())))
                                .on(Command.CTRL, KeyEvent.VK_N)),
                tools(tools));
    }

    static MenuSection tools(MyCodeTools tools) {
        return new MenuSection(
                MenuSection.Menu.VIEW,
                null,
                Stream.of(MyCodeTools.Tool.values())
                        .map(tool -> use(tools, tool))
                        .toList());
    }

    static Command use(MyCodeTools tools, MyCodeTools.Tool tool) {
        return Command.of("tool." + Message.slug(tool), () -> tools.use(tool))
                .on(
                        Command.CTRL,
                        switch (tool) {
                            case ENGINES -> KeyEvent.VK_3;
                            case FUNCTION -> KeyEvent.VK_4;
                            case HUNT -> KeyEvent.VK_5;
                            case MOVER -> KeyEvent.VK_6;
                        })
                .checkedIf(() -> tools.tool() == tool);
    }

    static Command numbers(MyCodeTools tools, NumberKind kind) {
        return Command.of("kind." + Message.slug(kind), () -> tools.setNumbers(kind))
                .checkedIf(() -> tools.numbers() == kind);
    }

    static Command layout(MyCodeTools tools, PastedRectangles.Layout layout) {
        return Command.of(
                        "paste.button." + Message.slug(layout),
                        () -> tools.engines()
                                .pasted()
                                .ifPresent(read ->
                                        tools.engines().place(read.pasted(), read.result(), read.selected(), layout)))
                .checkedIf(() -> tools.engines()
                        .pasted()
                        .filter(read -> read.layout() == layout)
                        .isPresent());
    }

    static List<Command> allNumbers(MyCodeTools tools) {
        return NumberKind.CHOICES.stream().map(kind -> numbers(tools, kind)).toList();
    }

    /** Straight after typing, it waits for the check of the present text. */
    static Command play(MyCodeTools tools, Runnable play, ViewHost host) {
        Runnable ifItRuns = () -> {
            if (tools.testToPlay().isPresent()) {
                play.run();
            } else {
                host.showNotice(Message.of("function.play.cannot"));
            }
        };
        Runnable asked = tools.tool() == MyCodeTools.Tool.FUNCTION
                ? () -> tools.function().whenChecked(ifItRuns)
                : ifItRuns;
        return Command.of("function.play", asked).on(KeyEvent.VK_F7).once();
    }

    static Command hint(MyCodeTools tools) {
        return Command.of("command.hint", tools.hunt()::hint).on(KeyEvent.VK_F2);
    }

    static Command hunt(MyCodeTools tools, int direction) {
        return Command.of(
                        direction > 0 ? "command.hunt.next" : "command.hunt.previous",
                        () -> tools.hunt().skip(direction))
                .on(direction > 0 ? 0 : Command.SHIFT, KeyEvent.VK_F3);
    }
}
