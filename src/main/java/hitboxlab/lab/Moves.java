package hitboxlab.lab;

import hitboxlab.geometry.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The tape that the plots draw. Rewinding keeps the later moves until a new one records over them. */
public record Moves(List<Move> all, int current) {
    public static final int KEPT = 600;

    public static Moves startingAt(Scene scene) {
        return new Moves(List.of(Move.of(scene)), 0);
    }

    public Scene scene() {
        return all.get(current).scene();
    }

    public Moves then(Scene scene) {
        if (scene.equals(scene())) {
            return this;
        }
        List<Move> kept = new ArrayList<>(all.subList(Math.max(0, current + 2 - KEPT), current + 1));
        kept.add(Move.of(scene));
        return new Moves(Collections.unmodifiableList(kept), kept.size() - 1);
    }

    public Moves thenAll(List<Scene> scenes) {
        Moves moves = this;
        for (Scene scene : scenes) {
            moves = moves.then(scene);
        }
        return moves;
    }

    /** Stops at the ends. */
    public Moves rewoundTo(int index) {
        return new Moves(all, Math.max(0, Math.min(all.size() - 1, index)));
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
}
