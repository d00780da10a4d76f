package hitboxlab.benchmark;

import hitboxlab.Checks;
import hitboxlab.check.Choices;
import hitboxlab.games.GameList;
import hitboxlab.games.Play;
import hitboxlab.games.crowd.Crowd;
import hitboxlab.games.crowd.CrowdGame;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.world.GameFrame;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.recording.replay.MoverListing;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Times ticks as the window runs them, against yardsticks in the same run, and watches memory over a long game. */
final class GameBenchmark {
    private static final int TICKS = 3000;
    private static final long TICK_NANOS = 1_000_000_000L / GameFrame.PER_SECOND;
    private static final String USUAL_FUNCTION = """
            function collides(a, b) {
              const across = a.x < b.x + b.width && a.x + a.width > b.x;
              const down = a.y < b.y + b.height && a.y + a.height > b.y;
              return across && down;
            }""";

    private static final String USUAL_MOVER = """
            def move(player, dx, dy, walls):
                player.x += dx
                for wall in walls:
                    if player.colliderect(wall):
                        player.x = wall.left - player.width if dx > 0 else wall.right
                player.y += dy
                for wall in walls:
                    if player.colliderect(wall):
                        player.y = wall.top - player.height if dy > 0 else wall.bottom
            """;

    private GameBenchmark() {}

    static void run() {
        largestCrowd();
        GameList.ALL.forEach(GameBenchmark::borrowed);
        memory();
    }

    private static GameRunner playing(Game game, int amount) {
        GameRunner runner = new GameRunner(game);
        runner.watch().alwaysWatchAPair();
        runner.set(GameRunner.Option.AUTOPLAY, true);
        if (game.teachesThePairLoop()) {
            game.slider().orElseThrow().set(runner, amount);
        }
        runner.setPlaying(true);
        return runner;
    }

    /** In milliseconds: one tick, and the snapshot that the panels then paint. */
    private static double tick(GameRunner runner) {
        if (!runner.isPlaying()) {
            runner.restart();
        }
        long start = System.nanoTime();
        runner.elapse(TICK_NANOS);
        runner.snapshot();
        return (System.nanoTime() - start) / 1e6;
    }

    private static void largestCrowd() {
        GameRunner all = playing(new CrowdGame(), Crowd.MOST);
        GameRunner some = playing(new CrowdGame(), Crowd.MOST);
        some.changeRules(rules -> rules.with(Crowd.PRUNED, true));
        List<Double> plain = new ArrayList<>();
        List<Double> allPairs = new ArrayList<>();
        List<Double> pruned = new ArrayList<>();
        for (int tick = 0; tick < TICKS; tick++) {
            allPairs.add(tick(all));
            pruned.add(tick(some));
            Rectangle2D[] boxes = all.frame().world().bodies().stream()
                    .map(box -> new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height()))
                    .toArray(Rectangle2D[]::new);
            long start = System.nanoTime();
            int hits = plainLoop(boxes);
            plain.add((System.nanoTime() - start) / 1e6);
            if (all.detection().hits().size() != hits || some.detection().hits().size() != hits) {
                throw new IllegalStateException("the three methods disagree");
            }
        }
        Benchmark.report("Tick, all pairs", allPairs, "plain loop", plain, 3);
        Benchmark.report("Tick, sweep and prune", pruned, "plain loop", plain, 1);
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

    private static void borrowed(Game game) {
        GameRunner builtIn = playing(game, 20);
        GameRunner own = playing(game, 20);
        builtIn.restart();
        if (game.hasAMover()) {
            own.borrowing()
                    .lend(Checks.mover(USUAL_MOVER, Choices.NONE)
                            .course()
                            .map(MoverListing::ofLearner)
                            .orElseThrow());
            own.borrowing().use();
        } else {
            own.borrowing().playWith(Play.own(USUAL_FUNCTION, CodeLanguage.JAVASCRIPT));
        }
        List<Double> ofBuiltIn = new ArrayList<>();
        List<Double> ofOwn = new ArrayList<>();
        for (int tick = 0; tick < TICKS; tick++) {
            ofBuiltIn.add(tick(builtIn));
            ofOwn.add(tick(own));
        }
        String name = "Tick of " + game.id() + " with a learner's function";
        Benchmark.report(name, ofOwn, "the built-in test", ofBuiltIn, 2);
        Benchmark.report(name, ofOwn, "a sixtieth of a second", List.of(TICK_NANOS / 1e6), 0.25);
    }

    /** A crowd never ends, so one timeline lasts through all the ticks. */
    private static void memory() {
        GameRunner runner = playing(new CrowdGame(), 6);
        double early = heapAfter(runner, 10_000);
        double late = heapAfter(runner, 200_000);
        System.out.printf(
                Locale.ROOT,
                "Heap after 10,000 ticks: %.1f MB; at frame %,d: %.1f MB; ratio %.2f%n",
                early,
                runner.frame().number(),
                late,
                late / early);
    }

    private static double heapAfter(GameRunner runner, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            tick(runner);
        }
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6;
    }
}
