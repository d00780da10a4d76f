package hitboxlab.shell.view;

import hitboxlab.paint.Theme;
import hitboxlab.shell.model.App;
import hitboxlab.shell.model.Preferences;
import hitboxlab.shell.model.ViewName;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.MenuSection;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JFrame;

/** The commands that every view has. */
final class WindowCommands {
    private WindowCommands() {}

    static List<MenuSection> of(
            App app, JFrame frame, AppearanceSwitcher appearances, Supplier<List<MenuSection>> all) {
        Preferences preferences = app.preferences();
        return List.of(
                MenuSection.in(
                        MenuSection.Menu.FILE,
                        Command.of(
                                        "command.quit",
                                        () -> frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING)))
                                .on(Command.CTRL, KeyEvent.VK_Q)),
                new MenuSection(
                                MenuSection.Menu.VIEW,
                                null,
                                Stream.of(ViewName.values())
                                        .map(name -> show(app, name))
                                        .toList())
                        .keysOnly(),
                MenuSection.in(MenuSection.Menu.VIEW, present(app)),
                MenuSection.in(MenuSection.Menu.VIEW, stopPresenting(app)).keysOnly(),
                MenuSection.in(
                        MenuSection.Menu.VIEW,
                        Command.of("command.scale.up", () -> preferences.stepScale(1))
                                .on(Command.CTRL, KeyEvent.VK_PLUS)
                                .on(Command.CTRL, KeyEvent.VK_EQUALS)
                                .on(Command.CTRL | Command.SHIFT, KeyEvent.VK_EQUALS)
                                .on(Command.CTRL | Command.SHIFT, KeyEvent.VK_PLUS)
                                .on(Command.CTRL, KeyEvent.VK_ADD),
                        Command.of("command.scale.down", () -> preferences.stepScale(-1))
                                .on(Command.CTRL, KeyEvent.VK_MINUS)
                                .on(Command.CTRL, KeyEvent.VK_SUBTRACT)),
                MenuSection.in(
                                MenuSection.Menu.VIEW,
                                Command.of("command.scale.normal", () -> preferences.stepScale(0))
                                        .on(Command.CTRL, KeyEvent.VK_0))
                        .keysOnly(),
                MenuSection.in(
                        MenuSection.Menu.VIEW,
                        Command.of(
                                        "command.dark",
                                        () -> preferences.setTheme(
                                                preferences.theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK))
                                .on(Command.CTRL, KeyEvent.VK_D)
                                .checkedIf(() -> preferences.theme() == Theme.DARK),
                        Command.of("command.motion", () -> preferences.setMotion(!preferences.motion()))
                                .checkedIf(preferences::motion)),
                new MenuSection(
                        MenuSection.Menu.LANGUAGE,
                        null,
                        Stream.of(Language.values())
                                .map(language -> speak(preferences, appearances, language))
                                .toList()),
                MenuSection.in(
                        MenuSection.Menu.HELP,
                        Command.of("help.guide", () -> HelpDialogs.guide(frame, appearances.current())),
                        Command.of("help.keys", () -> HelpDialogs.keys(frame, appearances.current(), app, all.get()))
                                .on(KeyEvent.VK_F1),
                        Command.of("help.about", () -> HelpDialogs.about(frame, appearances.current()))));
    }

    static Command show(App app, ViewName name) {
        return Command.of("view." + Message.slug(name), () -> app.show(name))
                .on(Command.ALT, KeyEvent.VK_1 + List.of(ViewName.values()).indexOf(name))
                .checkedIf(() -> app.view() == name);
    }

    /** Some clickers send Shift+F5. */
    static Command present(App app) {
        return Command.of("command.present", () -> app.setPresenting(true))
                .on(KeyEvent.VK_F5)
                .on(Command.SHIFT, KeyEvent.VK_F5);
    }

    static Command stopPresenting(App app) {
        return Command.of("command.present.stop", () -> app.setPresenting(false))
                .on(KeyEvent.VK_ESCAPE)
                .enabledIf(app::isPresenting);
    }

    private static Command speak(Preferences preferences, AppearanceSwitcher appearances, Language language) {
        return Command.of(Message.of("verbatim", Translator.of(language).say("language.name")), () -> {
                    if (appearances.canShow(language)) {
                        preferences.setLanguage(language);
                    }
                })
                .checkedIf(() -> preferences.language() == language);
    }
}
