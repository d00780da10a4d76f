package hitboxlab.lab.model;

import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The scenes that the plots draw, oldest first, and which of them is on the stage. Rewinding keeps the later moves
 * until a new one records over them.
 */
public record MoveHistory(List<RecordedMove> all, int current) {
    public static final int KEPT = 600;

    public static MoveHistory startingAt(Scene scene) {
        return new MoveHistory(List.of(RecordedMove.of(scene)), 0);
    }

    public Scene scene() {
        return all.get(current).scene();
    }

    public MoveHistory then(Scene scene) {
        if (scene.equals(scene())) {
            return this;
        }
        List<RecordedMove> kept = new ArrayList<>(all.subList(Math.max(0, current + 2 - KEPT), current + 1));
        kept.add(RecordedMove.of(scene));
        return new MoveHistory(Collections.unmodifiableList(kept), kept.size() - 1);
    }

    /** One move for each of a game's frames, whether or not anything moved in it. There must be at least one. */
    public static MoveHistory ofFrames(List<Scene> scenes) {
        List<Scene> kept = scenes.subList(Math.max(0, scenes.size() - KEPT), scenes.size());
        return new MoveHistory(kept.stream().map(RecordedMove::of).toList(), kept.size() - 1);
    }

    public MoveHistory thenAll(List<Scene> scenes) {
        MoveHistory moves = this;
        for (Scene scene : scenes) {
            moves = moves.then(scene);
        }
        return moves;
    }

    /** The first and the last move of a stretch. */
    public record Stretch(int first, int last) {}

    /** Each stretch of overlap, from a move up to the current one. It begins and ends where the two touch, if they did. */
    public List<Stretch> overlapsFrom(int oldest) {
        List<Stretch> stretches = new ArrayList<>();
        for (int move = oldest; move <= current; move++) {
            if (has(move, Contact.OVERLAPPING)) {
                int first = move > oldest && has(move - 1, Contact.TOUCHING) ? move - 1 : move;
                while (has(move + 1, Contact.OVERLAPPING)) {
                    move++;
                }
                stretches.add(new Stretch(first, has(move + 1, Contact.TOUCHING) ? move + 1 : move));
            }
        }
        return stretches;
    }

    private boolean has(int move, Contact contact) {
        return move <= current && all.get(move).contact() == contact;
    }

    /** Stops at the ends. */
    public MoveHistory rewoundTo(int index) {
        return new MoveHistory(all, Math.max(0, Math.min(all.size() - 1, index)));
    }
}
