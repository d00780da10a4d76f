package hitboxlab.lab.model;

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
        return new MoveHistory(List.of(RecordedMove.of(scene, false)), 0);
    }

    public Scene scene() {
        return all.get(current).scene();
    }

    public MoveHistory then(Scene scene) {
        if (scene.equals(scene())) {
            return this;
        }
        List<RecordedMove> kept = new ArrayList<>(all.subList(Math.max(0, current + 2 - KEPT), current + 1));
        kept.add(RecordedMove.of(scene, haveMet()));
        return new MoveHistory(Collections.unmodifiableList(kept), kept.size() - 1);
    }

    /** One move for each of a game's frames, whether or not anything moved in it. There must be at least one. */
    public static MoveHistory ofFrames(List<Scene> scenes) {
        List<RecordedMove> moves = new ArrayList<>();
        boolean met = false;
        for (Scene scene : scenes) {
            RecordedMove move = RecordedMove.of(scene, met);
            moves.add(move);
            met |= move.inContact();
        }
        return new MoveHistory(
                List.copyOf(moves.subList(Math.max(0, moves.size() - KEPT), moves.size())),
                Math.min(KEPT, moves.size()) - 1);
    }

    public MoveHistory thenAll(List<Scene> scenes) {
        MoveHistory moves = this;
        for (Scene scene : scenes) {
            moves = moves.then(scene);
        }
        return moves;
    }

    /** Stops at the ends. */
    public MoveHistory rewoundTo(int index) {
        return new MoveHistory(all, Math.max(0, Math.min(all.size() - 1, index)));
    }

    /** Whether this is the first move of a contact that an earlier move did not have. */
    public boolean beginsContact(int index) {
        return index > 0 && all.get(index).inContact() && !all.get(index - 1).inContact();
    }

    /** Whether this is the last move of a contact that has ended. */
    public boolean endsContact(int index) {
        return index + 1 < all.size()
                && all.get(index).inContact()
                && !all.get(index + 1).inContact();
    }

    /** Whether the rectangles have touched or overlapped at any move up to the current one, kept or not. */
    public boolean haveMet() {
        return all.get(current).metEarlier() || all.get(current).inContact();
    }
}
