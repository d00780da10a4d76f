package hitboxlab.lesson.model;

import hitboxlab.code.HitTest;
import hitboxlab.games.crowd.Crowd;
import hitboxlab.games.crowd.CrowdGame;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.squids.Squids;
import hitboxlab.games.squids.SquidsGame;
import hitboxlab.games.treasure.TreasureGame;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Pair;
import hitboxlab.games.world.Rules;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** The second lesson's pages that have a game on them. Each game starts paused, and a beat plays a piece of it. */
final class GamePages {
    private static final Game TREASURE = new TreasureGame();
    private static final Game SQUIDS = new SquidsGame();
    private static final Game CROWD = new CrowdGame();
    private static final int JUMPING_SPEED = 20;

    private GamePages() {}

    static List<Page> colliders() {
        return List.of(
                page(
                        "hitboxes",
                        Chapter.COLLIDERS,
                        outlines(false).andThen(runner -> runner.load(TREASURE, TREASURE.start(1))),
                        List.of(outlines(true).andThen(GameRunner::runToNextHit))),
                page(
                        "no-collider",
                        Chapter.COLLIDERS,
                        squids(1, false).andThen(outlines(false)),
                        List.of(outlines(true).andThen(GameRunner::runToNextHit))),
                page(
                        "one-tick",
                        Chapter.COLLIDERS,
                        squids(1, false).andThen(GameRunner::runToNextHit).andThen(GameRunner::skipToHit),
                        List.of(runner -> runner.step(1))));
    }

    static List<Page> pairs() {
        Consumer<GameRunner> nextPair = runner -> runner.watch().stepPair(1);
        return List.of(
                page("every-pair", Chapter.PAIRS, crowd(4), Collections.nCopies(Pair.countAmong(4), nextPair)),
                page(
                        "many-pairs",
                        Chapter.PAIRS,
                        crowd(100),
                        List.of(runner -> runner.changeRules(rules -> rules.with(Crowd.PRUNED, true)))));
    }

    static List<Page> tunneling() {
        return List.of(
                page("tunneling", Chapter.TUNNELING, squids(JUMPING_SPEED, false), List.of(GameRunner::runToNextHit)),
                page("swept", Chapter.TUNNELING, squids(JUMPING_SPEED, true), List.of(GameRunner::runToNextHit)));
    }

    private static Consumer<GameRunner> squids(int speed, boolean swept) {
        return runner -> {
            runner.load(SQUIDS, SQUIDS.start(1));
            runner.changeRules(rules -> rules.with(Squids.LASER_SPEED, speed).with(Squids.SWEPT, swept));
            runner.set(GameRunner.Option.OUTLINES, true);
        };
    }

    private static Consumer<GameRunner> crowd(int boxes) {
        return runner -> runner.load(CROWD, new GameFrame(0, Crowd.start(1, boxes), Rules.using(HitTest.CENTER)));
    }

    private static Page page(String id, Chapter chapter, Consumer<GameRunner> setUp, List<Consumer<GameRunner>> beats) {
        PageLayout layout =
                PageLayout.plain().with(chapter == Chapter.PAIRS ? PageLayout.Part.CROWD : PageLayout.Part.GAME);
        return new Page(
                id,
                chapter,
                Message.of("page." + id + ".title"),
                "page." + id,
                ExampleScene.START,
                layout,
                layout,
                new Activity.Play(setUp, beats));
    }

    private static Consumer<GameRunner> outlines(boolean shown) {
        return runner -> runner.set(GameRunner.Option.OUTLINES, shown);
    }
}
