package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;

/** Things about a scene that would puzzle a learner if nobody mentioned them. */
public final class SceneNotes {
    private SceneNotes() {}

    public static List<Message> on(Scene scene) {
        List<Message> notes = new ArrayList<>();
        if (scene.isFlipped(Axis.X) || scene.isFlipped(Axis.Y)) {
            notes.add(Message.of("note.flipped"));
        }
        if (scene.r1().isEmpty() || scene.r2().isEmpty()) {
            notes.add(Message.of("note.empty"));
        }
        return notes;
    }
}
