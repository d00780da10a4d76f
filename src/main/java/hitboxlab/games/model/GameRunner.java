package hitboxlab.games.model;

import hitboxlab.games.world.Detection;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Pair;
import hitboxlab.games.world.PlayerInput;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.World;
import hitboxlab.state.Model;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Plays, pauses and rewinds the games. It has no clock of its own. */
public final class GameRunner extends Model {
    public enum Option {
        OUTLINES,
        AUTOPLAY,
        PAUSE_ON_HIT,
        PAUSE_ON_WRONG,
        /** The keys that step frames step lines, so that a clicker can. */
        BY_LINES
    }

    private static final long NANOS_PER_TICK = 1_000_000_000L / GameFrame.PER_SECOND;

    /** After a longer stall the game goes on from where it was, instead of racing to catch up. */
    private static final long LONGEST_STALL = 500_000_000L;

    /** Work is counted in a borrowed function's steps. One key press runs no more ticks than this pays for. */
    private static final int MOST_WORK_FOR_A_KEY = 2_000_000;

    private static final int MOST_WORK_FOR_THE_CLOCK = 100_000;

    private final Map<Game, Timeline> timelines = new HashMap<>();
    private final Set<Option> options = EnumSet.of(Option.OUTLINES, Option.PAUSE_ON_WRONG);
    private final HeldKeys heldKeys = new HeldKeys();
    private final HeldBox heldBox = new HeldBox(this);
    private final Watch watch = new Watch(this);
    private final Borrowing borrowing = new Borrowing(this);

    private final Afterglow afterglow = new Afterglow();
    private Game game;
    private @Nullable GameSnapshot snapshot;
    private long seed = 1;
    private long owedNanos;
    private boolean playing;
    private boolean seekingHit;

    public GameRunner(Game first) {
        game = first;
    }

    public Game game() {
        return game;
    }

    public GameFrame frame() {
        return timeline().current();
    }

    public Detection detection() {
        return timeline().detection();
    }

    /** One serves every panel until the next change. */
    public GameSnapshot snapshot() {
        if (snapshot == null) {
            snapshot = GameSnapshot.of(this);
        }
        return snapshot;
    }

    public HeldKeys heldKeys() {
        return heldKeys;
    }

    public HeldBox heldBox() {
        return heldBox;
    }

    public Watch watch() {
        return watch;
    }

    public Borrowing borrowing() {
        return borrowing;
    }

    public boolean isPlaying() {
        return playing;
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    public void set(Option option, boolean on) {
        options.remove(option);
        if (on) {
            options.add(option);
        }
        changed();
    }

    public void show(Game next) {
        game = next;
        watch.clear();
        afterglow.clear();
        borrowing.applyToGame();

        setPlaying(playing);
    }

    /** Begins a game at this frame, paused. */
    public void load(Game next, GameFrame first) {
        timelines.put(next, new Timeline(first));
        playing = false;
        show(next);
    }

    /** A new round under the same rules. After a win it is the next level. */
    public void restart() {
        load(game, new GameFrame(0, game.nextRound(frame().world(), ++seed), frame().rules()));
        setPlaying(true);
    }

    /** Begins this round again in another world, made from the round's seed. */
    public void replaceWorld(LongFunction<World> world) {
        timelines.put(game, new Timeline(new GameFrame(0, world.apply(seed), frame().rules())));
        heldBox.letGo();
        show(game);
    }

    public void changeRules(UnaryOperator<Rules> change) {
        Rules next = change.apply(frame().rules());
        if (!next.equals(frame().rules())) {
            replaceFrame(frame().with(next));
        }
    }

    void replaceFrame(GameFrame frame) {
        timeline().replace(frame);
        watch.leaveCode();
        changed();
    }

    public void setPlaying(boolean on) {
        playing = on && !timeline().hasEnded();
        seekingHit = false;
        owedNanos = 0;
        if (playing) {
            watch.resume();
        }
        heldKeys.releaseAll();
        changed();
    }

    /** The game plays itself until a new hit or a wrong answer, and pauses there. */
    public void runToNextHit() {
        setPlaying(true);
        seekingHit = playing;
    }

    /** Gets to the hit that is being sought without the wait; it gives up after a minute of play. */
    public void skipToHit() {
        repeat(60 * GameFrame.PER_SECOND, MOST_WORK_FOR_A_KEY, () -> seekingHit, this::tick);
    }

    /** Runs the ticks that are due, so that the speed of a game does not depend on how often it is drawn. */
    public void elapse(long nanos) {
        owedNanos += Math.min(nanos, LONGEST_STALL);
        int due = (int) (owedNanos / NANOS_PER_TICK);
        if (playing && due > 0) {
            owedNanos %= NANOS_PER_TICK;
            repeat(due, MOST_WORK_FOR_THE_CLOCK, () -> playing, this::tick);
        }
    }

    /** Pauses, and goes one frame on or back. */
    public void step(int direction) {
        goToFrame(frame().number() + direction, 1);
    }

    /** Pauses at a frame, or as near to it as the recorded ones go. */
    public void goToFrame(int number) {
        goToFrame(Math.min(number, timeline().span().last()), Timeline.KEPT);
    }

    private void goToFrame(int number, int mostTicks) {
        setPlaying(false);
        watch.leaveCode();
        timeline().back(frame().number() - number);
        timeline().skipTowards(number);
        repeat(
                mostTicks,
                MOST_WORK_FOR_A_KEY,
                () -> frame().number() < number && !timeline().hasEnded(),
                () -> timeline().forward(input()));
    }

    private void repeat(int times, int mostWork, BooleanSupplier goesOn, Runnable tick) {
        int work = 0;
        for (int done = 0; done < times && work < mostWork && goesOn.getAsBoolean(); done++) {
            tick.run();
            work += detection().report().cost();
        }
        changed();
    }

    private PlayerInput input() {
        PlayerInput keys = heldKeys.read();
        if (!keys.equals(PlayerInput.NONE)) {
            return keys;
        } else if (seekingHit) {
            return frame().world().towardsAHit(frame().rules());
        }
        return has(Option.AUTOPLAY) ? frame().world().autopilot(frame().rules()) : keys;
    }

    private void tick() {
        Detection before = detection();
        World worldBefore = frame().world();
        // A function that is wrong from the start has no right frame before its wrong one.
        boolean isFirst = frame().number() == 0;
        afterglow.note(frame().number(), before);
        timeline().play(input());
        heldBox.keepInPlace();
        List<Pair> wrong = isFirst ? detection().wrongPairs() : fresh(before, Detection::wrongPairs);

        List<Pair> stops = new ArrayList<>(seekingHit || has(Option.PAUSE_ON_WRONG) ? wrong : List.of());
        boolean pausesOnAHit = seekingHit || has(Option.PAUSE_ON_HIT);
        if (pausesOnAHit && !game.hasAMover()) {
            stops.addAll(fresh(before, Detection::events));
        }
        stops.stream().findFirst().ifPresent(watch::mark);
        if (!stops.isEmpty()
                || (pausesOnAHit && frame().world().hasNewsSince(worldBefore))
                || timeline().hasEnded()) {
            playing = false;
            seekingHit = false;
        }
    }

    /** The pairs of some kind that the frame before did not have. */
    private List<Pair> fresh(Detection before, Function<Detection, List<Pair>> kind) {
        List<Pair> pairs = new ArrayList<>(kind.apply(detection()));
        for (Pair old : kind.apply(before)) {
            detection().pairOf(before.first(old), before.second(old)).ifPresent(pairs::remove);
        }
        return pairs;
    }

    Afterglow afterglow() {
        return afterglow;
    }

    Timeline timeline() {
        return timelines.computeIfAbsent(game, each -> new Timeline(each.start(1)));
    }

    @Override
    protected void changed() {
        snapshot = null;
        super.changed();
    }
}
