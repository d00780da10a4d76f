package hitboxlab.widgets;

import hitboxlab.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of commands between two separators of a menu. If it has a title, it is shown as a submenu. One that is not
 * listed stays out of the menu, while its keys work and the keyboard help names them under that menu.
 */
public record MenuSection(Menu menu, @Nullable Message title, List<Command> commands, boolean listed) {
    /** The menus are in the order of the bar. */
    public enum Menu {
        FILE,
        EDIT,
        STEP,
        VIEW,
        LANGUAGE,
        HELP
    }

    public MenuSection(Menu menu, @Nullable Message title, List<Command> commands) {
        this(menu, title, commands, true);
    }

    public static MenuSection in(Menu menu, Command... commands) {
        return new MenuSection(menu, null, List.of(commands));
    }

    public static MenuSection submenu(Menu menu, String titleKey, List<Command> commands) {
        return new MenuSection(menu, Message.of(titleKey), commands);
    }

    public MenuSection keysOnly() {
        return new MenuSection(menu, title, commands, false);
    }

    public MenuSection precededBy(Runnable first) {
        return new MenuSection(
                menu,
                title,
                commands.stream().map(command -> command.precededBy(first)).toList(),
                listed);
    }
}
