package hitboxlab.games.crowd;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.Pair;
import hitboxlab.steps.HitTest;
import java.util.List;
import java.util.stream.IntStream;

/** How many tests each method makes on a crowd of n boxes. Sweep and prune's are counted on real crowds. */
public record LoopCost(int boxes, int allPairs, int pruned) {
    public static final List<LoopCost> SAMPLES = IntStream.rangeClosed(0, 10)
            .mapToObj(step -> of(Crowd.start(1, Math.max(Crowd.FEWEST, step * Crowd.MOST / 10))
                    .bodies()))
            .toList();

    public static LoopCost of(List<Body> boxes) {
        return new LoopCost(
                boxes.size(),
                Pair.countAmong(boxes.size()),
                new PairLoop(boxes, HitTest.CENTER).sweepAndPrune().tested().size());
    }
}
