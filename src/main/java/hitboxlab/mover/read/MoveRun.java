package hitboxlab.mover.read;

import hitboxlab.code.run.Environment;
import hitboxlab.code.run.Origin;
import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Script;
import hitboxlab.code.run.Trace;
import hitboxlab.code.run.Value;
import hitboxlab.code.run.Visit;
import hitboxlab.code.run.Watcher;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Halt;
import hitboxlab.code.syntax.Statement;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a mover for one frame, and follows the player from statement to statement. */
final class MoveRun implements Watcher {
    /** A double's last digits are its rounding, and would only clutter what is shown. The mover keeps them all. */
    private static final int PLACES_SHOWN = 6;

    private final Mover mover;
    private final Layout layout;
    private final Situation situation;
    private final Player player;
    private final boolean recording;
    private final List<MoveStep> steps = new ArrayList<>();
    private SituationSupply supply;
    private Visit visit;
    private Rect box;
    private int wall = -1;
    private int cost;
    private boolean looking;

    /** The numbers of the last pair that the function returned, whatever they mean. */
    List<Value> returned = List.of();

    MoveRun(Mover mover, Player player, Situation situation, boolean recording) {
        this.mover = mover;
        this.player = player;
        this.situation = situation;
        this.recording = recording;
        layout = mover.reading.layout();
        box = player.box();
        supply = new SituationSupply(layout, mover.convention(), situation, 0);
        visit = player.memory().visit(supply, this);
    }

    static Player start(Mover mover, Rect box) {
        Situation still = new Situation(box, BigDecimal.ZERO, BigDecimal.ZERO, List.of(box));
        MoveRun run = new MoveRun(mover, new Player(box, new Environment(mover.reading.plan())), still, false);
        run.place(box);
        return new Player(box, run.visit.leave());
    }

    Move run() {
        try {
            layout.eachFrame().forEach(visit::forget);
            if (mover.shape() != Mover.Shape.MOVES) {
                addVelocity();
            }
            if (mover.shape() == Mover.Shape.RESOLVES_ONE) {
                IntStream.range(0, situation.walls().size()).forEach(this::callFor);
            } else {
                call();
            }
            return new Move(situation, new Player(boxAtTheEnd(), visit.leave()), Optional.empty(), steps, cost);
        } catch (Halt halt) {
            return new Move(situation, player, Optional.of(halt.fault()), steps, cost);
        }
    }

    private void addVelocity() {
        for (Holder holder : layout.holders()) {
            for (Axis axis : Axis.values()) {
                Outside leaf = holder.along(axis);
                visit.store(leaf, visit.number(leaf).orElseThrow(this::lost).add(situation.velocity(axis)));
            }
        }
        box = situation.wanted();
    }

    private void callFor(int onlyWall) {
        wall = onlyWall;
        supply = new SituationSupply(layout, mover.convention(), situation, onlyWall);
        visit = visit.leave().visit(supply, this);
        layout.eachWall().forEach(visit::forget);
        call();
    }

    private void call() {
        Trace trace = visit.call();
        cost += trace.steps();
        if (trace.fault().isPresent()) {
            throw new Halt(trace.fault().get());
        }
        looking = true;
        returned = pairIn(trace.result());
        if (mover.returnsThePosition && !returned.isEmpty()) {
            place(at(returned.stream()
                    .map(number -> Optional.of(number)
                            .filter(Value.Quantity.class::isInstance)
                            .orElseThrow(this::lost)
                            .number())
                    .toList()));
        }
        settle(boxAtTheEnd());
        looking = false;
    }

    /** A copy of the player that is handed back has its position where the player has. */
    private List<Value> pairIn(Value result) {
        Holder judged = layout.holders().get(0);
        Origin origin = Origin.of(result);
        if (origin != null && origin.path().equals(judged.x().outermost())) {
            return Stream.of(judged.x(), judged.y())
                    .flatMap(leaf -> visit.number(leaf, name -> result).stream())
                    .<Value>map(Value::of)
                    .toList();
        }
        return visit.pairIn(result).stream()
                .filter(number -> !(number instanceof Outside))
                .toList();
    }

    private void place(Rect rect) {
        for (Holder holder : layout.holders()) {
            visit.store(holder.x(), supply.numberOf(holder.x(), rect));
            visit.store(holder.y(), supply.numberOf(holder.y(), rect));
        }
    }

    /** The player's box if the judged holder had these two numbers. */
    private Rect at(List<BigDecimal> numbers) {
        if (numbers.size() != Axis.values().length) {
            throw lost();
        }
        Rect moved = box;
        for (Axis axis : Axis.values()) {
            BigDecimal now = supply.numberOf(layout.holders().get(0).along(axis), moved);
            moved = moved.moved(axis, axis.pick(numbers.get(0), numbers.get(1)).subtract(now));
        }
        return moved;
    }

    private Optional<Rect> boxAsSeen(Script.Visible variables) {
        Holder judged = layout.holders().get(0);
        List<BigDecimal> numbers = Stream.of(judged.x(), judged.y())
                .flatMap(leaf -> visit.number(leaf, variables).stream())
                .map(number -> number.setScale(PLACES_SHOWN, RoundingMode.HALF_EVEN))
                .toList();
        return Optional.of(numbers)
                .filter(both -> both.size() == 2 && both.stream().allMatch(Decimals::withinLimits))
                .map(this::at);
    }

    private Rect boxAtTheEnd() {
        looking = true;
        return boxAsSeen(name -> null).orElseThrow(this::lost);
    }

    private Halt lost() {
        return mover.entry().head().thrown("mover.no-position");
    }

    /** What a call's last step leaves is what the caller gets. */
    private void settle(Rect end) {
        if (!steps.isEmpty() && !end.equals(box)) {
            MoveStep last = steps.remove(steps.size() - 1);
            steps.add(new MoveStep(last.event(), last.before(), end, last.wall(), last.holds()));
        }
        box = end;
    }

    @Override
    public boolean wantsEvents() {
        return recording;
    }

    @Override
    public @Nullable Expression expressionOf(Statement statement) {
        return mover.expressionOf(statement);
    }

    @Override
    public void decides(boolean holds) {
        if (holds && !looking && !steps.isEmpty()) {
            MoveStep last = steps.remove(steps.size() - 1);
            steps.add(new MoveStep(last.event(), last.before(), last.after(), last.wall(), true));
        }
    }

    @Override
    public void usesItem(int item) {
        wall = item;
    }

    /** A position that is passed by value is in the function's own variable, which its helpers cannot see. */
    @Override
    public void ran(Trace.Event event, Script.Visible variables) {
        if (looking) {
            return;
        }
        Origin item = Origin.of(event.value());
        wall = item != null && item.item() >= 0 ? item.item() : wall;
        looking = true;
        boolean inEntry = mover.entry().range().contains(event.statement().range());
        String root = layout.holders().get(0).x().outermost().name();
        boolean byValue = mover.entry().parameters().stream()
                        .anyMatch(parameter -> parameter.name().equals(root))
                && (mover.returnsThePosition || layout.holders().get(0).x().isOutermost());
        Rect after = !inEntry && byValue
                ? box
                : boxAsSeen(inEntry && byValue ? variables : name -> null).orElse(box);
        looking = false;
        steps.add(new MoveStep(event, box, after, wall, false));
        box = after;
    }
}
