package hitboxlab.shell.model;

import hitboxlab.files.ChoiceParser;
import hitboxlab.files.storage.DraftFolder;
import hitboxlab.files.storage.Settings;
import hitboxlab.lab.file.SceneFile;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.mycode.model.Draft;
import hitboxlab.mycode.model.EditorTool;
import hitboxlab.mycode.model.MoverStarter;
import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.mycode.model.Starter;
import hitboxlab.mycode.model.Tool;
import hitboxlab.text.Message;
import java.awt.EventQueue;
import java.util.List;
import java.util.function.Supplier;

/** Brings back the work in My Code from the settings, and stores it as it changes. */
final class SavedCode {
    private SavedCode() {}

    static MyCodeTools restore(
            Settings settings, LaunchOptions launch, Supplier<DraftFolder> folders, Runnable onEdit) {
        boolean asked = launch.view() == ViewName.MY_CODE && launch.givesARectangle();
        Lab engines =
                new Lab(MoveHistory.startingAt(asked ? launch.scene() : SavedState.storedScene(settings, "my-code.")));
        MyCodeTools tools = new MyCodeTools(
                engines,
                new Draft(settings, folders.get(), "draft", Starter.sample()),
                new Draft(settings, folders.get(), "mover-draft", MoverStarter.sample()),
                EventQueue::invokeLater);
        if (!asked) {
            tools.engines()
                    .setNumbers(
                            settings.get("my-code.numbers", SceneFile.NUMBERS).orElse(NumberKind.EXACT));
            tools.use(settings.get("my-code.tool", text -> ChoiceParser.parse(text, tools.all(), Tool::name))
                    .orElse(tools.function()));
        }
        for (EditorTool editor : List.of(tools.function(), tools.mover())) {
            StoredChoices.attach(settings, editor);
            editor.draft().listen(onEdit);
        }
        engines.listen(() -> {
            if (!engines.isGesturing() && !engines.isUntouched()) {
                SavedState.storeScene(settings, "my-code.", engines);
                settings.put(
                        "my-code.numbers", Message.slug(engines.state().cursor().numbers()));
            }
        });
        tools.listen(() -> settings.put("my-code.tool", tools.tool().name()));
        return tools;
    }
}
