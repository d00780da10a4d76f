package hitboxlab.mover.course;

import hitboxlab.code.syntax.Fault;
import hitboxlab.geometry.Rect;
import hitboxlab.mover.read.Move;
import hitboxlab.mover.read.Mover;
import hitboxlab.mover.read.Player;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a mover did in one trial. Each symptom has the first frame that showed it, counted from 1. */
public record TrialRun(Trial trial, List<Move> frames, Map<Symptom, Integer> symptoms) {
    public static TrialRun of(Mover mover, Trial trial) {
        return of(mover, trial, false);
    }

    /** With the steps of each frame. */
    public static TrialRun inSteps(Mover mover, Trial trial) {
        return of(mover, trial, true);
    }

    private static TrialRun of(Mover mover, Trial trial, boolean inSteps) {
        Judge judge = new Judge(trial.obstacle());
        List<Move> frames = new ArrayList<>();
        List<Rect> walls = trial.walls();
        Player player = mover.start(trial.start());
        for (Obstacle.Velocity velocity : trial.velocities()) {
            BigDecimal dx = BigDecimal.valueOf(velocity.dx());
            BigDecimal dy = BigDecimal.valueOf(velocity.dy());
            Move move = inSteps ? mover.moveInSteps(player, dx, dy, walls) : mover.move(player, dx, dy, walls);
            frames.add(move);
            player = move.after();
            if (!judge.goesOnAfter(
                    move.fault().isPresent()
                            ? Optional.empty()
                            : Optional.of(trial.form().undo(player.box())))) {
                break;
            }
        }
        return new TrialRun(trial, frames, judge.symptoms());
    }

    public Optional<Fault> fault() {
        return frames.get(frames.size() - 1).fault();
    }

    public boolean fails(Mover.Shape shape) {
        return symptoms.keySet().stream().anyMatch(symptom -> symptom.fails(shape));
    }

    public int cost() {
        return frames.stream().mapToInt(Move::cost).sum();
    }
}
