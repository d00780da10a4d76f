package hitboxlab.shell.view;

import hitboxlab.export.Figure;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.paint.Appearance;
import hitboxlab.shell.model.App;
import hitboxlab.shell.model.FileKind;
import hitboxlab.shell.model.OpenSaveQuit;
import hitboxlab.shell.model.Pictures;
import hitboxlab.shell.model.ViewName;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.WholeFunction;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.SystemClipboard;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What can be exported from the view that is showing, and what can be done with each. */
record Exports(App app, OpenSaveQuit files, ClipboardActions clipboard) {
    /** It has a figure or else a text. Its first action is Copy. */
    record Choice(String name, Message title, @Nullable Figure figure, String text, List<Command> actions) {}

    List<Choice> all(Appearance appearance) {
        List<Choice> choices = new ArrayList<>();
        choices.add(
                picture("picture", Message.of("export.picture"), "scene", Pictures.onScreen(app, appearance, false)));
        if (Pictures.hasAStrip(app)) {
            choices.add(
                    picture("strip", Message.of("export.strip"), "cases", Pictures.onScreen(app, appearance, true)));
        }
        choices.add(scene());
        if (app.view() == ViewName.EXPLORE) {
            choices.add(function());
        }
        return choices;
    }

    private Choice picture(String name, Message title, String fileName, Figure figure) {
        List<Command> actions = new ArrayList<>();
        actions.add(Command.of("button.copy", () -> clipboard.copy(figure)));
        for (String ending : List.of("png", "svg")) {
            actions.add(Command.of(
                    Message.of("export.save.format", ending.toUpperCase(Locale.ROOT)),
                    () -> files.export(new FileKind(fileName, ending, false), figure::bytesFor)));
        }
        return new Choice(name, title, figure, "", actions);
    }

    private Choice scene() {
        String text = app.documents().sceneOnStage().text();
        List<Command> actions = List.of(
                Command.of("button.copy", clipboard::copyScene),
                save(FileKind.SCENE, text),
                Command.of("export.to-lesson", files.forTeachers()::addScene));
        return new Choice("scene", Message.of("export.scene"), null, text, actions);
    }

    private Choice function() {
        HitTest test = app.explore().state().cursor().test();
        CodeLanguage language = app.exploreModel().codeLanguage();
        String text = WholeFunction.of(test, language).text();
        Message copied = Message.of("listing.copied", test.function(language), language.title());
        List<Command> actions = List.of(
                Command.of("button.copy", () -> SystemClipboard.copy(text, app, copied)),
                save(FileKind.ofCode(text, Optional.of(language)), text));
        return new Choice("function", Message.of("export.function", language.title()), null, text, actions);
    }

    private Command save(FileKind kind, String text) {
        return Command.of("export.save", () -> files.export(kind, file -> text.getBytes(StandardCharsets.UTF_8)));
    }
}
