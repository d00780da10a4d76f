package hitboxlab.lesson;

import hitboxlab.games.Arcade;
import hitboxlab.games.Crowd;
import hitboxlab.games.Frame;
import hitboxlab.games.Game;
import hitboxlab.games.Pair;
import hitboxlab.games.Rules;
import hitboxlab.lab.Example;
import hitboxlab.lab.HitTest;
import hitboxlab.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** The second lesson's pages that have a game on them. Each game starts paused, and a beat plays a piece of it. */
final class GamePages {
    private static final int JUMPING_SPEED = 20;

    private GamePages() {}

    static List<Page> colliders() {
        return List.of(
                page(
                        "hitboxes",
                        Chapter.COLLIDERS,
                        outlines(false).andThen(arcade -> arcade.load(Game.TREASURE, Game.TREASURE.start(1))),
                        List.of(outlines(true).andThen(Arcade::runToNextHit))),
                page(
                        "no-collider",
                        Chapter.COLLIDERS,
                        squids(1, false).andThen(outlines(false)),
                        List.of(outlines(true).andThen(Arcade::runToNextHit))),
                page(
                        "one-tick",
                        Chapter.COLLIDERS,
                        squids(1, false).andThen(Arcade::runToNextHit).andThen(Arcade::hurry),
                        List.of(arcade -> arcade.step(1))));
    }

    static List<Page> pairs() {
        Consumer<Arcade> nextPair = arcade -> arcade.stepPair(1);
        return List.of(
                page("every-pair", Chapter.PAIRS, crowd(4), Collections.nCopies(Pair.countAmong(4), nextPair)),
                page(
                        "many-pairs",
                        Chapter.PAIRS,
                        crowd(100),
                        List.of(arcade -> arcade.changeRules(rules -> rules.withPruned(true)))));
    }

    static List<Page> tunneling() {
        return List.of(
                page("tunneling", Chapter.TUNNELING, squids(JUMPING_SPEED, false), List.of(Arcade::runToNextHit)),
                page("swept", Chapter.TUNNELING, squids(JUMPING_SPEED, true), List.of(Arcade::runToNextHit)));
    }

    private static Consumer<Arcade> squids(int speed, boolean swept) {
        return arcade -> {
            arcade.load(Game.SQUIDS, Game.SQUIDS.start(1));
            arcade.changeRules(rules -> rules.withLaserSpeed(speed).withSwept(swept));
            arcade.set(Arcade.Option.OUTLINES, true);
        };
    }

    private static Consumer<Arcade> crowd(int boxes) {
        return arcade -> arcade.load(Game.CROWD, new Frame(0, Crowd.start(1, boxes), Rules.using(HitTest.CENTER)));
    }

    private static Page page(String id, Chapter chapter, Consumer<Arcade> setUp, List<Consumer<Arcade>> beats) {
        Show show = Show.plain().with(chapter == Chapter.PAIRS ? Show.Part.CROWD : Show.Part.GAME);
        return new Page(
                id,
                chapter,
                Message.of("page." + id + ".title"),
                "page." + id,
                Example.START,
                show,
                show,
                new Activity.Play(setUp, beats));
    }

    private static Consumer<Arcade> outlines(boolean shown) {
        return arcade -> arcade.set(Arcade.Option.OUTLINES, shown);
    }
}
