package hitboxlab.lab.model;

import hitboxlab.state.UndoStack;

/**
 * Undo and redo for a lab. It also tells one scene from another: edits keep the id, a loaded scene gets a new one,
 * and undo brings back the old.
 */
final class SceneUndo {
    private record Version(MoveHistory moves, long sceneId) {}

    private final UndoStack<Version> versions = new UndoStack<>();
    private long sceneId;
    private long lastSceneId;

    long sceneId() {
        return sceneId;
    }

    long nextSceneId() {
        return lastSceneId + 1;
    }

    void beginScene() {
        lastSceneId = nextSceneId();
        sceneId = lastSceneId;
    }

    void remember(MoveHistory before) {
        versions.remember(new Version(before, sceneId));
    }

    void clear() {
        versions.clear();
    }

    boolean canUndo() {
        return versions.canUndo();
    }

    boolean canRedo() {
        return versions.canRedo();
    }

    MoveHistory undo(MoveHistory present) {
        return restore(versions.undo(new Version(present, sceneId)));
    }

    MoveHistory redo(MoveHistory present) {
        return restore(versions.redo(new Version(present, sceneId)));
    }

    private MoveHistory restore(Version version) {
        sceneId = version.sceneId;
        return version.moves;
    }
}
