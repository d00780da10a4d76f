package hitboxlab.games.model;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Oracle;
import hitboxlab.code.HitTest;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorldTest {
    private static final Rules EDGES = Rules.using(HitTest.EDGE);

    private static Body body(Body.Kind kind, int number, int x, int y, int width, int height) {
        return new Body(kind, number, x * 16, y * 16, 0, 0, new Body.Collider(width * 16, height * 16));
    }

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
    @EnumSource(names = {"TREASURE", "SQUIDS"})
    void aRecordedGameIsWonAgainOnReplay(Game game) {
        List<PlayerInput> inputs = record(game.start(1), frame -> frame.world().autopilot(frame.rules()));
        assertThat(replay(game.start(1), inputs).world().outcome()).isEqualTo(World.Outcome.WON);
        assertThat(replay(game.start(1), inputs)).isEqualTo(replay(game.start(1), inputs));
    }

    @Test
    void standingInABlobsWayLosesTheHunt() {
        List<PlayerInput> inputs =
                record(Game.TREASURE.start(1), frame -> new PlayerInput(frame.number() < 33 ? 1 : 0, 0, false));
        TreasureHunt end = (TreasureHunt) replay(Game.TREASURE.start(1), inputs).world();
        assertThat(end.outcome()).isEqualTo(World.Outcome.LOST);
        assertThat(end.health()).isZero();
    }

    @Provide
    Arbitrary<List<Body>> boxes() {
        return Arbitraries.integers()
                .between(0, 14)
                .list()
                .ofSize(4)
                .map(n -> new Body(
                        Body.Kind.BOX, 0, n.get(0) - 7, n.get(1), 0, 0, new Body.Collider(n.get(2) / 2, n.get(3) / 2)))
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
        assertThat(new PairLoop(boxes, Rules.using(test).withPruned(true)).hits())
                .isEqualTo(expected);
    }

    @Test
    void twoBoxesMakeOnePair() {
        assertThat(new PairLoop(
                                List.of(body(Body.Kind.BOX, 0, 0, 0, 16, 16), body(Body.Kind.BOX, 1, 8, 0, 16, 16)),
                                EDGES)
                        .hits())
                .containsExactly(new Pair(0, 1));
    }

    @Test
    void aLaserThatMeetsTwoSquidsIsRemovedOnceAndTheNextLaserStays() {
        Body cannon = Game.SQUIDS.start(1).world().bodies().get(0);
        Squids world = new Squids(
                List.of(
                        cannon,
                        body(Body.Kind.SQUID, 1, 0, 0, 10, 10),
                        body(Body.Kind.SQUID, 2, 10, 0, 10, 10),
                        body(Body.Kind.LASER, 1, 9, 0, 2, 4),
                        body(Body.Kind.LASER, 2, 9, 60, 1, 4)),
                2,
                0);
        assertThat(world.tick(EDGES, PlayerInput.NONE).bodies())
                .extracting(Body::name)
                .containsExactly(cannon.name(), Message.of("body.laser", 2));
        assertThat(Detection.of(world.bodies(), EDGES).colliders()).doesNotContain(cannon);
    }

    @Test
    void aLaserIsOneByFourAndClimbsOneUnitATick() {
        GameFrame fired = Game.SQUIDS.start(1).next(new PlayerInput(0, 0, true));
        Rect first = fired.world().bodies().get(13).rect();
        assertThat(first.numbers().subList(2, 4)).map(Decimals::plain).containsExactly("1", "4");
        assertThat(fired.next(PlayerInput.NONE).world().bodies().get(13).rect())
                .isEqualTo(first.moved(Axis.Y, BigDecimal.ONE.negate()));
    }

    @Test
    void squidsSwapPicturesEverySecondAndKeepTheirSize() {
        assertThat(Sprite.of(Body.Kind.SQUID, 59))
                .isEqualTo(Sprite.of(Body.Kind.SQUID, 120))
                .isNotEqualTo(Sprite.of(Body.Kind.SQUID, 60));
        for (Body.Kind kind : EnumSet.complementOf(EnumSet.of(Body.Kind.BOX))) {
            Sprite first = Sprite.of(kind, 0);
            assertThat(Sprite.of(kind, 60).rows())
                    .hasSize(first.height())
                    .allMatch(row -> row.length() == first.width());
        }
    }

    @Test
    void aMillionTicksOfMissedShotsLeaveNoLasersBehind() {
        Body cannon = Game.SQUIDS.start(1).world().bodies().get(0);
        Squids world = new Squids(List.of(cannon, body(Body.Kind.SQUID, 1, 0, 0, 10, 8)), 0, 0);
        int most = 0;
        for (int tick = 0; tick < 1_000_000; tick++) {
            world = world.tick(EDGES, new PlayerInput(0, 0, true));
            most = Math.max(most, world.bodies().size());
        }
        assertThat(world.shots()).isEqualTo(40_000);
        assertThat(most).isEqualTo(6);
    }
}
