package hitboxlab.shell.view;

import hitboxlab.export.Figure;
import hitboxlab.files.Encodings;
import hitboxlab.shell.model.App;
import hitboxlab.shell.model.FileKind;
import hitboxlab.shell.model.OpenSaveQuit;
import hitboxlab.shell.model.Pictures;
import hitboxlab.shell.model.RecentFiles;
import hitboxlab.shell.model.TeacherFiles;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Focus;
import hitboxlab.widgets.MenuSection;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The File menu's commands for opening, saving and exporting. */
record FileCommands(App app, OpenSaveQuit files, AppearanceSwitcher appearances) {
    List<MenuSection> all() {
        return List.of(
                MenuSection.in(
                        MenuSection.Menu.FILE,
                        Command.of("command.open", files::chooseAndOpen).on(Command.CTRL, KeyEvent.VK_O),
                        Command.of("command.example-table", files::openExampleTable)),
                MenuSection.submenu(MenuSection.Menu.FILE, "menu.recent", recent()),
                MenuSection.submenu(MenuSection.Menu.FILE, "menu.encoding", encodings()),
                new MenuSection(MenuSection.Menu.FILE, null, saves()),
                MenuSection.submenu(MenuSection.Menu.FILE, "menu.export", exports()),
                MenuSection.submenu(MenuSection.Menu.FILE, "menu.teaching", teaching()));
    }

    private List<Command> teaching() {
        TeacherFiles teacher = files.forTeachers();
        return List.of(
                Command.of("command.lesson.copy", teacher::saveCopyOfCourse),
                Command.of("command.lesson.add", typedFirst(teacher::addScene)).enabledIf(app::showsAScene),
                Command.of(
                                "command.lesson.reload",
                                () -> app.recentFiles().lastLesson().ifPresent(files::reload))
                        .enabledIf(() -> app.recentFiles().lastLesson().isPresent()),
                Command.of(
                        teacher.isInPractice() ? "command.worksheet.practice" : "command.worksheet",
                        () -> teacher.saveWorksheet(false, appearances.current().fonts())),
                Command.of(
                        "command.worksheet.key",
                        () -> teacher.saveWorksheet(true, appearances.current().fonts())),
                Command.of("command.mark", teacher::markFolder).enabledIf(() -> !teacher.isMarking()));
    }

    private List<Command> recent() {
        return app.recentFiles().all().stream()
                .map(file -> Command.of(Message.of("verbatim", file), () -> files.open(file, null)))
                .toList();
    }

    private List<Command> encodings() {
        RecentFiles recent = app.recentFiles();
        return Encodings.OFFERED.stream()
                .map(name -> Command.of(
                                Message.of("verbatim", name),
                                () -> recent.lastOpened().ifPresent(file -> files.open(file, name)))
                        .enabledIf(() -> recent.lastOpened().isPresent()))
                .toList();
    }

    private List<Command> saves() {
        boolean code = app.documents().showsCode();
        List<Command> saves = new ArrayList<>(List.of(
                Command.of(code ? "command.save-code" : "command.save", typedFirst(files::save))
                        .on(Command.CTRL, KeyEvent.VK_S)
                        .once()
                        .enabledIf(() -> code || app.showsAScene()),
                Command.of(code ? "command.save-code-as" : "command.save-as", typedFirst(files::saveAs))
                        .on(Command.CTRL | Command.SHIFT, KeyEvent.VK_S)
                        .once()
                        .enabledIf(() -> code || app.showsAScene())));
        if (code && app.showsAScene()) {
            saves.add(Command.of("command.save-scene-as", typedFirst(files::saveSceneAs)));
        }
        return saves;
    }

    private List<Command> exports() {
        List<Command> exports = new ArrayList<>();
        for (boolean strip : new boolean[] {false, true}) {
            for (String format : List.of("png", "svg")) {
                Message title = Message.of(
                        strip ? "command.export.strip" : "command.export.scene", format.toUpperCase(Locale.ROOT));
                exports.add(Command.of(title, () -> export(strip, format))
                        .enabledIf(() -> strip ? Pictures.hasAStrip(app) : app.showsAScene()));
            }
        }
        return exports;
    }

    private void export(boolean strip, String format) {
        Figure figure = Pictures.onScreen(app, appearances.current(), strip);
        files.export(new FileKind(strip ? "cases" : "scene", format, false), figure::bytesFor);
    }

    /** A number that is still being typed belongs in the file, and opening a menu does not end the typing. */
    private static Runnable typedFirst(Runnable save) {
        return () -> {
            Focus.commitTyping();
            save.run();
        };
    }
}
