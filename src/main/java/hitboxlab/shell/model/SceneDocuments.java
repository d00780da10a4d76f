package hitboxlab.shell.model;

import hitboxlab.explore.ExploreModel;
import hitboxlab.lab.file.SceneFile;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.state.Model;
import hitboxlab.steps.StepCursor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The documents whose scenes have been on one lab's stage. Each is tied to the id of its scene, so any scene that is
 * loaded in its place is another document, and an undo that brings the scene back brings the document too.
 */
final class SceneDocuments extends Model {
    private final Lab lab;
    private boolean hasNumbersSwitch;
    private final Map<Long, Document<SceneFile>> bySceneId = new LinkedHashMap<>();
    private long shownId;

    SceneDocuments(ExploreModel explore) {
        lab = explore.lab();
        shownId = lab.sceneId();
        lab.listen(this::follow);
        explore.listen(() -> setNumbersSwitch(explore.showsEngines()));
    }

    /** Only the Engines tab runs a scene in its own numbers. The other tabs are exact, and leave those as they are. */
    private void setNumbersSwitch(boolean present) {
        if (present != hasNumbersSwitch) {
            NumberKind own = current().content().numbers();
            hasNumbersSwitch = present;
            lab.goTo(lab.state().cursor().in(present ? own : NumberKind.EXACT));
        }
    }

    static SceneFile untitled(Lab lab) {
        StepCursor cursor = lab.state().cursor();
        return new SceneFile(lab.destination(), "", cursor.test(), cursor.numbers());
    }

    Document<SceneFile> current() {
        return bySceneId.computeIfAbsent(lab.sceneId(), id -> Document.ofScene(untitled(lab)));
    }

    List<Document<SceneFile>> all() {
        return List.copyOf(bySceneId.values());
    }

    void open(Document<SceneFile> document) {
        StepCursor start = startOf(document.content());
        lab.endGesture();
        bySceneId.put(lab.nextSceneId(), document);
        lab.load(MoveHistory.startingAt(document.content().scene()));
        lab.goTo(start);
    }

    private StepCursor startOf(SceneFile file) {
        return lab.state().cursor().startOf(file.test()).in(hasNumbersSwitch ? file.numbers() : NumberKind.EXACT);
    }

    private void follow() {
        boolean anotherScene = lab.sceneId() != shownId;
        shownId = lab.sceneId();
        Document<SceneFile> document = bySceneId.get(shownId);
        if (document != null && anotherScene && document.file().isPresent()) {
            // Undo brings back only the rectangles, and the file also has its test and its numbers.
            lab.goTo(startOf(document.content()));
        } else if (document != null && anotherScene && hasNumbersSwitch) {
            lab.goTo(lab.state().cursor().in(document.content().numbers()));
        } else if (document != null) {
            SceneFile before = document.content();
            SceneFile now = untitled(lab);
            document.setContent(new SceneFile(
                    now.scene(), before.title(), now.test(), hasNumbersSwitch ? now.numbers() : before.numbers()));
        }
        changed();
    }
}
