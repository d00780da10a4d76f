package hitboxlab.games.model;

import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.MoveHistory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The last twelve seconds of a game. Going back keeps the inputs and not the frames, so going forward again
 * replays them under whatever the rules are by then.
 */
final class Timeline {
    static final int KEPT = 12 * GameFrame.PER_SECOND;

    private final List<GameFrame> frames = new ArrayList<>();
    private final Deque<PlayerInput> behind = new ArrayDeque<>();
    private final Deque<PlayerInput> ahead = new ArrayDeque<>();

    Timeline(GameFrame first) {
        frames.add(first);
    }

    GameFrame current() {
        return frames.get(frames.size() - 1);
    }

    void back() {
        if (!behind.isEmpty()) {
            Rules rules = frames.remove(frames.size() - 1).rules();
            ahead.push(behind.pop());
            replace(new GameFrame(current().number(), current().world(), rules));
        }
    }

    /** Replays the recorded input if there is one. */
    void forward(PlayerInput otherwise) {
        advance(Objects.requireNonNullElse(ahead.poll(), otherwise));
    }

    void play(PlayerInput input) {
        ahead.clear();
        advance(input);
    }

    void replace(GameFrame frame) {
        frames.set(frames.size() - 1, frame);
    }

    private void advance(PlayerInput input) {
        frames.add(current().next(input));
        behind.push(input);
        if (frames.size() > KEPT) {
            frames.remove(0);
            behind.removeLast();
        }
    }

    /** How two bodies came to be where they are now, as moves for the plots. */
    MoveHistory movesOfPair(Body first, Body second) {
        List<Scene> scenes = scenesOf(first, second);
        return MoveHistory.startingAt(scenes.get(0)).thenAll(scenes);
    }

    private List<Scene> scenesOf(Body first, Body second) {
        List<Scene> scenes = new ArrayList<>();
        for (GameFrame frame : frames) {
            find(frame, first)
                    .ifPresent(r1 -> find(frame, second).ifPresent(r2 -> scenes.add(new Scene(r1.rect(), r2.rect()))));
        }
        return scenes;
    }

    /** Whether two bodies have touched or overlapped in any of the frames that are kept. */
    boolean haveMet(Body first, Body second) {
        return scenesOf(first, second).stream().anyMatch(scene -> scene.contact() != Contact.APART);
    }

    private static Optional<Body> find(GameFrame frame, Body wanted) {
        return frame.world().bodies().stream()
                .filter(body -> body.isSameAs(wanted) && body.collider() != null)
                .findFirst();
    }
}
