package hitboxlab.games.model;

import hitboxlab.lab.model.MoveHistory;
import hitboxlab.state.Model;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays, pauses and rewinds the games, and keeps the pair that is being looked at. It has no clock of its own. */
public final class GameRunner extends Model {
    public enum Option {
        OUTLINES,
        AUTOPLAY,
        PAUSE_ON_HIT
    }

    private static final long NANOS_PER_TICK = 1_000_000_000L / GameFrame.PER_SECOND;

    /** After a longer stall the game goes on from where it was, instead of racing to catch up. */
    private static final long LONGEST_STALL = 500_000_000L;

    private record Held(int collider, int x, int y) {}

    private final Map<Game, Timeline> timelines = new HashMap<>();
    private final Set<Option> options = EnumSet.of(Option.OUTLINES);
    private final HeldKeys heldKeys = new HeldKeys();
    private Game game;
    private Detection detection;
    private @Nullable Pair chosen;
    private @Nullable Held held;
    private @Nullable Body pickedUp;
    private long seed = 1;
    private long owedNanos;
    private boolean playing;
    private boolean seekingHit;

    public GameRunner(Game first) {
        game = first;
        detection = frame().detect();
    }

    public Game game() {
        return game;
    }

    public GameFrame frame() {
        return timeline().current();
    }

    public Detection detection() {
        return detection;
    }

    public HeldKeys heldKeys() {
        return heldKeys;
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
        chosen = null;
        detectHits();
        setPlaying(playing);
    }

    /** Begins a game at this frame, paused. */
    public void load(Game next, GameFrame first) {
        timelines.put(next, new Timeline(first));
        playing = false;
        show(next);
    }

    /** A new round under the same rules. */
    public void restart() {
        load(game, new GameFrame(0, game.nextRound(frame().world(), ++seed), frame().rules()));
        setPlaying(true);
    }

    /** Begins this round again in another world, made from the round's seed. */
    public void replaceWorld(LongFunction<World> world) {
        timelines.put(game, new Timeline(new GameFrame(0, world.apply(seed), frame().rules())));
        held = null;
        show(game);
    }

    public void changeRules(UnaryOperator<Rules> change) {
        Rules next = change.apply(frame().rules());
        if (!next.equals(frame().rules())) {
            timeline().replace(new GameFrame(frame().number(), frame().world(), next));
            detectHits();
            changed();
        }
    }

    public void setPlaying(boolean on) {
        playing = on && !frame().isOver();
        seekingHit = false;
        owedNanos = 0;
        chosen = playing ? null : chosen;
        heldKeys.releaseAll();
        changed();
    }

    /** The game plays itself until a new hit, and pauses there. */
    public void runToNextHit() {
        setPlaying(true);
        seekingHit = playing;
    }

    /** Gets to the hit that is being sought without the wait; it gives up after a minute of play. */
    public void skipToHit() {
        for (int ticks = 0; seekingHit && ticks < 60 * GameFrame.PER_SECOND; ticks++) {
            tick();
        }
        changed();
    }

    /** Runs the ticks that are due, so that the speed of a game does not depend on how often it is drawn. */
    public void elapse(long nanos) {
        owedNanos += Math.min(nanos, LONGEST_STALL);
        if (playing && owedNanos >= NANOS_PER_TICK) {
            while (playing && owedNanos >= NANOS_PER_TICK) {
                owedNanos -= NANOS_PER_TICK;
                tick();
            }
            changed();
        }
    }

    /** Pauses, and goes one frame on or back. */
    public void step(int direction) {
        setPlaying(false);
        Detection before = detection;
        if (direction < 0) {
            timeline().back();
        } else if (!frame().isOver()) {
            timeline().forward(input());
        }
        detectHits();
        chosen = chosen == null ? null : samePair(before, chosen);
        changed();
    }

    /** The pair that the learner has picked, if any. */
    public Optional<Pair> chosen() {
        return Optional.ofNullable(chosen);
    }

    /** The chosen pair, or else the first hit that the game responds to. */
    Optional<Pair> chosenOrFirstHit() {
        return chosen().or(() -> frame().events(detection).stream().findFirst());
    }

    /** The pair to mark while paused. A game about the loop marks none until the learner picks one. */
    Optional<Pair> marked() {
        return game.teachesThePairLoop() ? chosen() : chosenOrFirstHit();
    }

    /** The pair that Inspect opens. */
    public Optional<Pair> pair() {
        return chosenOrFirstHit()
                .or(() -> detection.colliders().size() < 2 ? Optional.empty() : Optional.of(new Pair(0, 1)));
    }

    public void choose(Pair pair) {
        chosen = pair;
        setPlaying(false);
    }

    /** Walks the pairs in the order in which they are tested, and stops at the ends. */
    public void stepPair(int direction) {
        List<Pair> order = new PairLoop(detection.colliders(), frame().rules()).testedPairs();
        if (!order.isEmpty()) {
            int from = order.indexOf(marked().orElse(null));
            choose(order.get(Math.max(0, Math.min(order.size() - 1, from + direction))));
        }
    }

    boolean haveMet(Pair pair) {
        return timeline().haveMet(detection.first(pair), detection.second(pair));
    }

    public Optional<MoveHistory> movesOfPair() {
        return pair().map(pair -> timeline().movesOfPair(detection.first(pair), detection.second(pair)));
    }

    /** Holds a collider at a place, in sixteenths, until {@link #letGo}. Says whether the game allows that. */
    public boolean hold(int collider, int x, int y) {
        if (frame().world().withColliderAt(collider, x, y).isEmpty()) {
            return false;
        }
        if (held == null) {
            pickedUp = detection.colliders().get(collider);
        }
        held = new Held(collider, x, y);
        timeline().replace(withHeldCollider(frame()));
        detectHits();
        changed();
        return true;
    }

    /** Says whether a box was being held. */
    public boolean letGo() {
        boolean was = held != null;
        held = null;
        return was;
    }

    /** Puts a held box back where it was picked up, and says whether there was one. */
    public boolean cancelHold() {
        if (held != null && pickedUp != null) {
            hold(held.collider, pickedUp.x(), pickedUp.y());
        }
        return letGo();
    }

    public boolean isHolding() {
        return held != null;
    }

    private GameFrame withHeldCollider(GameFrame frame) {
        if (held == null) {
            return frame;
        }
        World world =
                frame.world().withColliderAt(held.collider, held.x, held.y).orElse(frame.world());
        return new GameFrame(frame.number(), world, frame.rules());
    }

    private PlayerInput input() {
        PlayerInput keys = heldKeys.read();
        return keys.equals(PlayerInput.NONE) && (seekingHit || has(Option.AUTOPLAY))
                ? frame().world().autopilot(frame().rules())
                : keys;
    }

    private void tick() {
        Detection before = detection;
        GameFrame last = frame();
        timeline().play(input());
        timeline().replace(withHeldCollider(frame()));
        detectHits();
        if (seekingHit || has(Option.PAUSE_ON_HIT)) {
            List<Pair> fresh = new ArrayList<>(frame().events(detection));
            last.events(before).forEach(old -> fresh.remove(samePair(before, old)));
            chosen = fresh.isEmpty() ? null : fresh.get(0);
        }
        if (chosen != null || frame().isOver()) {
            playing = false;
            seekingHit = false;
        }
    }

    /** Places in the list shift as bodies come and go, so a pair is found again by who is in it. */
    private @Nullable Pair samePair(Detection before, Pair pair) {
        int i = placeOf(before.first(pair));
        int j = placeOf(before.second(pair));
        return i < 0 || j < 0 ? null : Pair.of(i, j);
    }

    private int placeOf(Body body) {
        return IntStream.range(0, detection.colliders().size())
                .filter(i -> detection.colliders().get(i).isSameAs(body))
                .findFirst()
                .orElse(-1);
    }

    private void detectHits() {
        detection = frame().detect();
    }

    private Timeline timeline() {
        return timelines.computeIfAbsent(game, each -> new Timeline(each.start(1)));
    }
}
