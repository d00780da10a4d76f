package hitboxlab.games;

import hitboxlab.geometry.Scene;
import hitboxlab.lab.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The last twelve seconds of a game, and a place in them. Anything new records over what lay ahead. */
final class Timeline {
    static final int KEPT = 12 * Frame.PER_SECOND;

    private final List<Frame> frames = new ArrayList<>();
    private int index;

    Timeline(Frame first) {
        frames.add(first);
    }

    Frame current() {
        return frames.get(index);
    }

    /** Says whether there was a recorded frame to move to. */
    boolean move(int direction) {
        boolean recorded = index + direction >= 0 && index + direction < frames.size();
        index += recorded ? direction : 0;
        return recorded;
    }

    void replace(Frame frame) {
        frames.subList(index, frames.size()).clear();
        frames.add(frame);
    }

    void append(Frame frame) {
        frames.subList(index + 1, frames.size()).clear();
        frames.add(frame);
        if (frames.size() > KEPT) {
            frames.remove(0);
        }
        index = frames.size() - 1;
    }

    /** How two bodies came to be where they are now, as moves for the plots. */
    Moves approach(Body first, Body second) {
        List<Scene> scenes = new ArrayList<>();
        for (Frame frame : frames.subList(0, index + 1)) {
            find(frame, first)
                    .ifPresent(r1 -> find(frame, second).ifPresent(r2 -> scenes.add(new Scene(r1.rect(), r2.rect()))));
        }
        return Moves.startingAt(scenes.get(0)).thenAll(scenes);
    }

    private static Optional<Body> find(Frame frame, Body wanted) {
        return frame.world().bodies().stream()
                .filter(body -> body.isSameAs(wanted) && body.collider() != null)
                .findFirst();
    }
}
