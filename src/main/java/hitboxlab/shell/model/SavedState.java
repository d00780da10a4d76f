package hitboxlab.shell.model;

import hitboxlab.explore.ExploreModel;
import hitboxlab.explore.Layer;
import hitboxlab.files.ChoiceParser;
import hitboxlab.files.RectText;
import hitboxlab.files.storage.Settings;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.file.SceneFile;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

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

            settings.put("test", Message.slug(lab.state().cursor().test()));
            settings.put("snap", String.valueOf(lab.isSnapping()));
        });
        return lab;
    }

    /**
     * Rectangles on the command line are there to be seen, whichever view was last open. If what was asked for or last
     * open is the Engines tab, this opens it.
     */
    static ViewName firstView(Settings settings, LaunchOptions launch, ExploreModel explore) {
        ViewName last = settings.get("view", ChoiceParser.of(ViewName.values())).orElse(ViewName.EXPLORE);
        // Earlier releases stored Engines as a tool of My Code.
        boolean wasTheTool = settings.get("my-code.tool", String::strip).equals(Optional.of("engines"));
        if (wasTheTool) {
            settings.put("my-code.tool", "function");
        }
        if (wasTheTool && last == ViewName.MY_CODE) {
            last = ViewName.EXPLORE;
            storeView(settings, last, true);
        }
        if (launch.view() == ViewName.MY_CODE && launch.givesARectangle()) {
            explore.showEngines();
            explore.engines().offer(launch.scene(), NumberKind.EXACT);
            return ViewName.EXPLORE;
        } else if (launch.view() == ViewName.MY_CODE && wasTheTool) {
            explore.openEngines();
            return ViewName.EXPLORE;
        } else if (launch.view() != null || launch.givesARectangle()) {
            return Objects.requireNonNullElse(launch.view(), ViewName.EXPLORE);
        }
        if (last == ViewName.EXPLORE
                && settings.get("explore.engines", ChoiceParser.BOOLEAN).orElse(false)) {
            explore.openEngines();
        }
        return last;
    }

    static void views(Settings settings, App app) {
        Supplier<List<Object>> place =
                () -> List.of(app.view(), app.exploreModel().showsEngines());
        AtomicReference<List<Object>> shown = new AtomicReference<>(place.get());
        Runnable store = () -> {
            if (!shown.getAndSet(place.get()).equals(place.get())) {
                storeView(settings, app.view(), app.exploreModel().showsEngines());
            }
        };
        app.listen(store);
        app.exploreModel().listen(store);
    }

    private static void storeView(Settings settings, ViewName view, boolean showsEngines) {
        settings.put("view", Message.slug(view));
        settings.put("explore.engines", String.valueOf(showsEngines));
    }

    /** Its keys are those of the releases in which Engines was a tool of My Code. */
    static Optional<SceneFile> enginesScene(Settings settings) {
        if (settings.get("my-code.r1", RectText::parse).isEmpty()) {
            return Optional.empty();
        }
        NumberKind numbers = settings.get("my-code.numbers", SceneFile.NUMBERS).orElse(NumberKind.EXACT);
        return Optional.of(new SceneFile(storedScene(settings, "my-code."), "", HitTest.CENTER, numbers));
    }

    private static Scene storedScene(Settings settings, String prefix) {
        return new Scene(
                settings.get(prefix + "r1", RectText::parse).orElse(ExampleScene.FIRST.r1()),
                settings.get(prefix + "r2", RectText::parse).orElse(ExampleScene.FIRST.r2()));
    }

    private static void storeScene(Settings settings, String prefix, Scene scene) {
        settings.put(prefix + "r1", RectText.write(scene.r1()));
        settings.put(prefix + "r2", RectText.write(scene.r2()));
    }

    /**
     * Stores a scene when it changes, so one from the command line is for that run alone until the user works on it.
     * The scenes of Engines are stored apart, and replace Explore's only once they are changed under another tab.
     */
    static void scenes(Settings settings, ExploreModel explore, SceneDocuments documents) {
        Lab lab = explore.lab();
        Scene atStart = storedScene(settings, "");
        AtomicReference<Scene> last = new AtomicReference<>(lab.scene());
        AtomicReference<Scene> lastOfExplore = new AtomicReference<>(lab.scene());
        explore.findEnginesSceneIn(() -> enginesScene(settings));
        documents.listen(() -> {
            if (lab.isGesturing()) {
                return;
            }
            Scene scene = lab.destination();
            boolean hasChanged = !last.getAndSet(scene).equals(scene);
            if (explore.showsEngines() && explore.engines().ownsTheScene()) {
                if (!explore.engines().showsTheOffer() || lab.canRedo()) {
                    storeScene(settings, "my-code.", scene);
                    settings.put(
                            "my-code.numbers", Message.slug(explore.engines().numbers()));
                }
            } else if (hasChanged && !lastOfExplore.getAndSet(scene).equals(scene)) {
                storeScene(settings, "", scene);
                // A scene without a file has no other copy. If a file replaces it, the next start has it one Undo away.
                if (documents.current().file().isEmpty()) {
                    storeScene(settings, "unnamed.", scene);
                } else if (settings.get("unnamed.r1", RectText::parse).isEmpty()) {
                    storeScene(settings, "unnamed.", atStart);
                }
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
