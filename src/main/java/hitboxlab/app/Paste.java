package hitboxlab.app;

import hitboxlab.files.Pasted;
import hitboxlab.files.SceneFile;
import hitboxlab.files.SceneWarnings;
import hitboxlab.files.TextFile;
import hitboxlab.lab.LabState;
import hitboxlab.listing.Limits;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.util.List;
import java.util.function.Consumer;

/** What pasted text turns out to be. Reading it may be slow; applying it is not. */
public final class Paste {
    private Paste() {}

    /** Code is recognized first. Text that cannot be read changes nothing. */
    public static Consumer<App> read(String text) {
        try {
            Limits.requireShort(text);
            if (text.isBlank()) {
                throw new BadInput("error.paste.empty");
            } else if (SceneFile.looksLikeOne(text) && !Pasted.isCode(text.replaceAll("(?im)^.{0,9}title.*", ""))) {
                SceneFile file = SceneFile.parse(text);
                OpenedFile scene = new OpenedFile.OfScene(Document.ofScene(file), SceneWarnings.about(text));
                return app -> scene.showIn(app, null);
            } else if (Pasted.isCode(text)) {
                return app -> {
                    app.workbench().use(Workbench.Tool.FUNCTION);
                    Draft draft = app.workbench().function().draft();
                    String code = TextFile.withPlainLineEnds(text);
                    if (draft.isOwnWork() && !code.equals(draft.text())) {
                        app.notices().show(Message.of("drafts.kept"));
                    }
                    draft.replace(code);
                    app.workbench().function().check();
                    app.show(ViewName.MY_CODE);
                };
            }
            Pasted pasted = Pasted.read(text);
            List<Message> warnings = SceneWarnings.about(text);
            return app -> {
                LabState from = app.lab().state();
                app.workbench().use(Workbench.Tool.ENGINES);
                app.workbench().engines().place(pasted, from.scene(), from.selected(), Pasted.Layout.CORNER_AND_SIZE);
                app.show(ViewName.MY_CODE);
                app.notices().showAll(warnings);
            };
        } catch (BadInput bad) {
            return app -> app.notices().show(bad.reason());
        }
    }
}
