package hitboxlab.games.model;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.PlayerInput;
import hitboxlab.games.world.Rules;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.MoveHistory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The last twelve seconds of a game. Going back keeps the inputs and not the frames, so going forward again
 * replays them under whatever the rules are by then.
 */
final class Timeline {
    static final int KEPT = 12 * GameFrame.PER_SECOND;

    private final List<GameFrame> frames = new ArrayList<>();
    private final Deque<PlayerInput> behind = new ArrayDeque<>();
    private final Deque<PlayerInput> ahead = new ArrayDeque<>();
    private final NavigableSet<Integer> wrongFrames = new TreeSet<>();
    private @Nullable Detection detection;

    Timeline(GameFrame first) {
        frames.add(first);
    }

    GameFrame current() {
        return frames.get(frames.size() - 1);
    }

    /** Of the current frame. It is worked out once, and serves both the picture and the next tick. */
    Detection detection() {
        if (detection == null) {
            detection = current().detect();
            wrongFrames.remove(current().number());
            if (!detection.report().wrongAnswers().isEmpty()) {
                wrongFrames.add(current().number());
            }
        }
        return detection;
    }

    /** Whether there is no next frame, because the game is over or its test has stopped it. */
    boolean hasEnded() {
        return current().isOver() || detection().report().stop().isPresent();
    }

    FrameSpan span() {
        int now = current().number();
        return new FrameSpan(frames.get(0).number(), now, now + ahead.size(), List.copyOf(wrongFrames));
    }

    void forgetWrongFrames() {
        wrongFrames.clear();
    }

    void back() {
        if (!behind.isEmpty()) {
            Rules rules = frames.remove(frames.size() - 1).rules();
            ahead.push(behind.pop());
            replace(current().with(rules));
        }
    }

    /** Replays the recorded input if there is one. */
    void forward(PlayerInput otherwise) {
        advance(Objects.requireNonNullElse(ahead.poll(), otherwise));
    }

    void play(PlayerInput input) {
        ahead.clear();
        wrongFrames.tailSet(current().number(), false).clear();
        advance(input);
    }

    void replace(GameFrame frame) {

        frames.set(frames.size() - 1, frame);
        detection = null;
    }

    private void advance(PlayerInput input) {
        frames.add(current().next(detection(), input));
        detection = null;
        behind.push(input);
        if (frames.size() > KEPT) {
            wrongFrames.remove(frames.remove(0).number());
            behind.removeLast();
        }
    }

    /** How two bodies came to be where they are now, in up to so many frames, with the numbers that the test was given. */
    List<Scene> scenesOf(Body first, Body second, int most) {
        Rules rules = current().rules();
        List<Scene> scenes = new ArrayList<>();
        for (GameFrame frame : frames.subList(Math.max(0, frames.size() - most), frames.size())) {
            find(frame, first)
                    .ifPresent(r1 -> find(frame, second)
                            .ifPresent(r2 -> scenes.add(rules.asGiven(new Scene(r1.rect(), r2.rect())))));
        }
        return scenes;
    }

    /** The same as moves for a lab, in which standing still is no move. */
    MoveHistory movesOf(Body first, Body second) {
        List<Scene> scenes = scenesOf(first, second, KEPT);
        return MoveHistory.startingAt(scenes.get(0)).thenAll(scenes);
    }

    private static Optional<Body> find(GameFrame frame, Body wanted) {
        for (Body body : frame.world().bodies()) {
            if (body.isSameAs(wanted) && body.collider() != null) {
                return Optional.of(body);
            }
        }
        return Optional.empty();
    }
}
