package hitboxlab.benchmark;

import hitboxlab.code.HitTest;
import hitboxlab.games.GameList;
import hitboxlab.games.crowd.Crowd;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.PairLoop;
import hitboxlab.games.model.PlayerInput;
import hitboxlab.games.model.Rules;
import hitboxlab.games.squids.SquidsGame;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Times a tick of 500 boxes against a plain loop of Rectangle2D.intersects, and watches memory over a million ticks.
 */
final class GameBenchmark {
    private static final int TICKS = 3000;

    private GameBenchmark() {}

    static void run() {
        Rules rules = Rules.using(HitTest.CENTER);
        List<Double> plain = new ArrayList<>();
        List<Double> allPairs = new ArrayList<>();
        List<Double> pruned = new ArrayList<>();
        Crowd crowd = Crowd.start(1, Crowd.MOST);
        for (int tick = 0; tick < TICKS; tick++) {
            Rectangle2D[] boxes = crowd.bodies().stream()
                    .map(box -> new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height()))
                    .toArray(Rectangle2D[]::new);
            long start = System.nanoTime();
            int hits = plainLoop(boxes);
            long afterPlain = System.nanoTime();
            Crowd next = crowd.tick(rules, PlayerInput.NONE);
            long afterAllPairs = System.nanoTime();
            Crowd same = crowd.tick(rules.with(PairLoop.PRUNED, true), PlayerInput.NONE);
            long afterPruned = System.nanoTime();
            if (next.hitsSoFar() != crowd.hitsSoFar() + hits || same.hitsSoFar() != next.hitsSoFar()) {
                throw new IllegalStateException("the three methods disagree");
            }
            plain.add((afterPlain - start) / 1e6);
            allPairs.add((afterAllPairs - afterPlain) / 1e6);
            pruned.add((afterPruned - afterAllPairs) / 1e6);
            crowd = next;
        }
        Benchmark.report("Tick, all pairs", allPairs, "plain loop", plain, 3);
        Benchmark.report("Tick, sweep and prune", pruned, "plain loop", plain, 1);
        memory();
    }

    private static int plainLoop(Rectangle2D[] boxes) {
        int hits = 0;
        for (int i = 0; i < boxes.length; i++) {
            for (int j = i + 1; j < boxes.length; j++) {
                hits += boxes[i].intersects(boxes[j]) ? 1 : 0;
            }
        }
        return hits;
    }

    private static void memory() {
        GameRunner runner = new GameRunner(GameList.ALL.get(0));
        runner.show(new SquidsGame());
        runner.set(GameRunner.Option.AUTOPLAY, true);
        double early = heapAfter(runner, 10_000);
        double late = heapAfter(runner, 1_000_000);
        System.out.printf(
                Locale.ROOT,
                "Heap after 10,000 ticks: %.1f MB; after a million more: %.1f MB; ratio %.2f%n",
                early,
                late,
                late / early);
    }

    private static double heapAfter(GameRunner runner, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            if (runner.frame().isOver()) {
                runner.restart();
            }
            runner.step(1);
        }
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6;
    }
}
