package hitboxlab.shell.model;

import hitboxlab.explore.ExploreModel;
import hitboxlab.explore.Layer;
import hitboxlab.files.ChoiceParser;
import hitboxlab.files.RectText;
import hitboxlab.files.storage.Settings;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.Message;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Brings back Explore's work from the settings, and stores it as it changes. The other views have classes of their own,
 * because verifying this one would load whatever it hands around.
 */
final class SavedState {
    private SavedState() {}

    static Lab explore(Settings settings, LaunchOptions launch) {
        Scene stored = storedScene(settings, "");
        boolean asked = launch.givesARectangle();
        Scene first = asked ? launch.scene() : stored;
        Lab lab = new Lab(MoveHistory.startingAt(first));
        if (!asked
                && settings.get("unnamed.r1", RectText::parse).isPresent()
                && !storedScene(settings, "unnamed.").equals(stored)) {
            lab.restart(MoveHistory.startingAt(storedScene(settings, "unnamed.")));
            lab.load(MoveHistory.startingAt(stored));
        }
        lab.goTo(StepCursor.start(
                settings.get("test", ChoiceParser.of(HitTest.values())).orElse(HitTest.CENTER)));
        lab.setSnapping(settings.get("snap", ChoiceParser.BOOLEAN).orElse(true));
        lab.listen(() -> {
            if (lab.isGesturing()) {
                return;
            }
            storeScene(settings, "", lab);
            settings.put("test", Message.slug(lab.state().cursor().test()));
            settings.put("snap", String.valueOf(lab.isSnapping()));
        });
        return lab;
    }

    /** Rectangles on the command line are there to be seen, whichever view was last open. */
    static ViewName firstView(Settings settings, LaunchOptions launch) {
        ViewName last = settings.get("view", ChoiceParser.of(ViewName.values())).orElse(ViewName.EXPLORE);
        return Objects.requireNonNullElse(launch.view(), launch.givesARectangle() ? ViewName.EXPLORE : last);
    }

    static void views(Settings settings, App app) {
        AtomicReference<ViewName> shown = new AtomicReference<>(app.view());
        app.listen(() -> {
            if (shown.getAndSet(app.view()) != app.view()) {
                settings.put("view", Message.slug(app.view()));
            }
        });
    }

    static Scene storedScene(Settings settings, String prefix) {
        return new Scene(
                settings.get(prefix + "r1", RectText::parse).orElse(ExampleScene.FIRST.r1()),
                settings.get(prefix + "r2", RectText::parse).orElse(ExampleScene.FIRST.r2()));
    }

    /** A scene from the command line is for that run alone, until the user works on it. */
    static void storeScene(Settings settings, String prefix, Lab lab) {
        if (!lab.isUntouched()) {
            storeScene(settings, prefix, lab.destination());
        }
    }

    private static void storeScene(Settings settings, String prefix, Scene scene) {
        settings.put(prefix + "r1", RectText.write(scene.r1()));
        settings.put(prefix + "r2", RectText.write(scene.r2()));
    }

    /** A scene without a file has no other copy. If a file replaces it, the next start has it one Undo away. */
    static void sceneWithoutAFile(Settings settings, Lab lab, SceneDocuments documents) {
        Scene atStart = storedScene(settings, "");
        AtomicReference<Scene> last = new AtomicReference<>(lab.scene());
        documents.listen(() -> {
            if (lab.isGesturing() || last.getAndSet(lab.destination()).equals(lab.destination())) {
                return;
            }
            if (documents.current().file().isEmpty()) {
                storeScene(settings, "unnamed.", lab.destination());
            } else if (settings.get("unnamed.r1", RectText::parse).isEmpty()) {
                storeScene(settings, "unnamed.", atStart);
            }
        });
    }

    static void codeLanguage(Settings settings, ExploreModel explore) {
        settings.get("explore.code-language", ChoiceParser.of(CodeLanguage.values()))
                .ifPresent(explore::setCodeLanguage);
        explore.listen(() -> settings.put("explore.code-language", Message.slug(explore.codeLanguage())));
    }

    static void layers(Settings settings, ExploreModel explore) {
        for (Layer layer : Layer.SWITCHED) {
            settings.get("layer." + Message.slug(layer), ChoiceParser.BOOLEAN)
                    .ifPresent(on -> explore.setOn(layer, on));
        }
        explore.listen(() -> {
            for (Layer layer : Layer.SWITCHED) {
                settings.put("layer." + Message.slug(layer), String.valueOf(explore.isOn(layer)));
            }
        });
    }
}
