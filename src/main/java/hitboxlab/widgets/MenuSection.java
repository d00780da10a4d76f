package hitboxlab.widgets;

import hitboxlab.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of commands between two separators of a menu. If it has a title, it is shown as a submenu. */
public record MenuSection(Menu menu, @Nullable Message title, List<Command> commands) {
    /** The menus are in the order of the bar. */
    public enum Menu {
        FILE,
        EDIT,
        STEP,
        VIEW,
        LANGUAGE,
        HELP
    }

    public static MenuSection in(Menu menu, Command... commands) {
        return new MenuSection(menu, null, List.of(commands));
    }

    public static MenuSection submenu(Menu menu, String titleKey, List<Command> commands) {
        return new MenuSection(menu, Message.of(titleKey), commands);
    }

    public MenuSection precededBy(Runnable first) {
        return new MenuSection(
                menu,
                title,
                commands.stream().map(command -> command.precededBy(first)).toList());
    }
}
