package hitboxlab.games;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Oracle;
import hitboxlab.code.HitTest;
import hitboxlab.games.model.Body;
import hitboxlab.games.model.BodyKind;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameFrame;
import hitboxlab.games.model.Pair;
import hitboxlab.games.model.PairLoop;
import hitboxlab.games.model.PlayerInput;
import hitboxlab.games.model.Rules;
import hitboxlab.games.model.Sprite;
import hitboxlab.games.model.World;
import hitboxlab.games.squids.SquidsGame;
import hitboxlab.games.treasure.TreasureGame;
import hitboxlab.games.treasure.TreasureHunt;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorldTest {
    private static final Game TREASURE = new TreasureGame();
    private static final Game SQUIDS = new SquidsGame();
    private static final BodyKind BOX = new BodyKind("body.box", List.of());
    private static final Rules EDGES = Rules.using(HitTest.EDGE);

    private static List<PlayerInput> record(GameFrame start, Function<GameFrame, PlayerInput> player) {
        List<PlayerInput> inputs = new ArrayList<>();
        for (GameFrame frame = start;
                !frame.isOver() && inputs.size() < 20_000;
                frame = frame.next(inputs.get(inputs.size() - 1))) {
            inputs.add(player.apply(frame));
        }
        return inputs;
    }

    private static GameFrame replay(GameFrame start, List<PlayerInput> inputs) {
        GameFrame frame = start;
        for (PlayerInput input : inputs) {
            frame = frame.next(input);
        }
        return frame;
    }

    @ParameterizedTest
    @MethodSource("gamesThatEnd")
    void aRecordedGameIsWonAgainOnReplay(Game game) {
        List<PlayerInput> inputs = record(game.start(1), frame -> frame.world().autopilot(frame.rules()));
        assertThat(replay(game.start(1), inputs).world().outcome()).isEqualTo(World.Outcome.WON);
        assertThat(replay(game.start(1), inputs)).isEqualTo(replay(game.start(1), inputs));
    }

    @Test
    void standingInABlobsWayLosesTheHunt() {
        List<PlayerInput> inputs =
                record(TREASURE.start(1), frame -> new PlayerInput(frame.number() < 33 ? 1 : 0, 0, false));
        TreasureHunt end = (TreasureHunt) replay(TREASURE.start(1), inputs).world();
        assertThat(end.outcome()).isEqualTo(World.Outcome.LOST);
        assertThat(end.health()).isZero();
    }

    @Provide
    Arbitrary<List<Body>> boxes() {
        return Arbitraries.integers()
                .between(0, 14)
                .list()
                .ofSize(4)
                .map(n -> new Body(BOX, 0, n.get(0) - 7, n.get(1), 0, 0, new Body.Collider(n.get(2) / 2, n.get(3) / 2)))
                .list()
                .ofMaxSize(20);
    }

    @Property(seed = "11", tries = 400)
    void bothLoopsFindExactlyTheOraclesHits(@ForAll("boxes") List<Body> boxes, @ForAll HitTest test) {
        List<Pair> expected = new ArrayList<>();
        for (int i = 0; i < boxes.size(); i++) {
            for (int j = i + 1; j < boxes.size(); j++) {
                Contact truth = Oracle.contact(
                        new Scene(boxes.get(i).rect(), boxes.get(j).rect()));
                if (truth == Contact.OVERLAPPING || (truth == Contact.TOUCHING && test == HitTest.EDGE)) {
                    expected.add(new Pair(i, j));
                }
            }
        }
        assertThat(new PairLoop(boxes, Rules.using(test)).hits()).isEqualTo(expected);
        assertThat(new PairLoop(boxes, Rules.using(test).with(PairLoop.PRUNED, true)).hits())
                .isEqualTo(expected);
    }

    @Test
    void twoBoxesMakeOnePair() {
        assertThat(new PairLoop(List.of(body(BOX, 0, 0, 0, 16, 16), body(BOX, 1, 8, 0, 16, 16)), EDGES).hits())
                .containsExactly(new Pair(0, 1));
    }

    private static Body body(BodyKind kind, int number, int x, int y, int width, int height) {
        return new Body(kind, number, x * 16, y * 16, 0, 0, new Body.Collider(width * 16, height * 16));
    }

    static List<Game> gamesThatEnd() {
        return List.of(TREASURE, SQUIDS);
    }

    @ParameterizedTest
    @MethodSource("gamesThatEnd")
    void thePicturesOfABodyAreAllOneSize(Game game) {
        for (Body body : game.start(1).next(new PlayerInput(0, 0, true)).world().bodies()) {
            Sprite first = body.kind().picture(0);
            assertThat(body.kind().picture(60).rows())
                    .hasSize(first.height())
                    .allMatch(row -> row.length() == first.width());
        }
    }
}
