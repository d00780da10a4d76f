package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.MenuSection;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.Consumer;

/** The commands that choose the type of numbers in which a lab's code runs. The view says what a choice does. */
public final class NumberCommands {
    private NumberCommands() {}

    public static Command choose(Lab lab, Consumer<NumberKind> use, NumberKind kind) {
        return Command.of("kind." + Message.slug(kind), () -> use.accept(kind))
                .checkedIf(() -> lab.state().cursor().numbers() == kind);
    }

    public static List<Command> all(Lab lab, Consumer<NumberKind> use) {
        return NumberKind.CHOICES.stream().map(kind -> choose(lab, use, kind)).toList();
    }

    public static List<MenuSection> menus(Lab lab, Consumer<NumberKind> use) {
        List<NumberKind> kinds = NumberKind.CHOICES;
        Runnable next =
                () -> use.accept(kinds.get((kinds.indexOf(lab.state().cursor().numbers()) + 1) % kinds.size()));
        return List.of(
                MenuSection.submenu(MenuSection.Menu.EDIT, "kind.title", all(lab, use)),
                MenuSection.in(
                        MenuSection.Menu.EDIT,
                        Command.of("command.kind.next", next).on(Command.CTRL, KeyEvent.VK_N)));
    }
}
