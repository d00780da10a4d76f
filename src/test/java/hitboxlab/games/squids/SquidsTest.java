package hitboxlab.games.squids;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.games.Play;
import hitboxlab.games.model.Game;
import hitboxlab.games.world.Body;
import hitboxlab.games.world.BodyKind;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Pair;
import hitboxlab.games.world.PlayerInput;
import hitboxlab.games.world.Progress;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.Spark;
import hitboxlab.games.world.World;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class SquidsTest {
    private static final Game SQUIDS = new SquidsGame();
    private static final Rules EDGES = Rules.using(HitTest.EDGE);

    private static Body body(BodyKind kind, int number, int x, int y, int width, int height) {
        return new Body(kind, number, x * 16, y * 16, 0, 0, new Body.Collider(width * 16, height * 16));
    }

    @Test
    void aLaserThatMeetsTwoSquidsIsRemovedOnceAndTheNextLaserStays() {
        Body cannon = SQUIDS.start(1).world().bodies().get(0);
        Squids world = new Squids(
                List.of(
                        cannon,
                        body(Squids.SQUID, 1, 0, 0, 10, 10),
                        body(Squids.SQUID, 2, 10, 0, 10, 10),
                        body(Squids.LASER, 1, 9, 0, 2, 4),
                        body(Squids.LASER, 2, 9, 60, 1, 4)),
                2,
                0,
                Progress.START,
                List.of());
        Squids after = world.tick(world.detect(EDGES), EDGES, PlayerInput.NONE);
        assertThat(after.standing().score()).isEqualTo(20);
        assertThat(after.sparks()).extracting(Spark::points).containsExactly(10, 10);
        assertThat(after.bodies()).extracting(Body::name).containsExactly(cannon.name(), Message.of("body.laser", 2));
        assertThat(world.detect(EDGES).colliders()).doesNotContain(cannon);
    }

    @Test
    void aLaserIsOneByFourAndClimbsOneUnitATick() {
        GameFrame fired = Play.next(SQUIDS.start(1), new PlayerInput(0, 0, true));
        Rect first = fired.world().bodies().get(13).rect();
        assertThat(first.numbers().subList(2, 4)).map(Decimals::plain).containsExactly("1", "4");
        assertThat(Play.next(fired, PlayerInput.NONE).world().bodies().get(13).rect())
                .isEqualTo(first.moved(Axis.Y, BigDecimal.ONE.negate()));
    }

    @Test
    void missedShotsLeaveNoLasersBehind() {
        Body cannon = SQUIDS.start(1).world().bodies().get(0);
        Squids world = new Squids(List.of(cannon, body(Squids.SQUID, 1, 0, 0, 10, 8)), 0, 0, Progress.START, List.of());
        int most = 0;
        for (int tick = 0; tick < 10_000; tick++) {
            world = world.tick(world.detect(EDGES), EDGES, new PlayerInput(0, 0, true));
            most = Math.max(most, world.bodies().size());
        }
        assertThat(world.shots()).isEqualTo(400);
        assertThat(most).isEqualTo(6);
    }

    @Test
    void squidsSwapPicturesEverySecond() {
        assertThat(Squids.SQUID.picture(59))
                .isEqualTo(Squids.SQUID.picture(120))
                .isNotEqualTo(Squids.SQUID.picture(60));
    }

    @Test
    void squidsThatAreLeftAloneLandWithinAMinute() {
        GameFrame end = Play.toTheEnd(SQUIDS.start(1), frame -> PlayerInput.NONE);
        assertThat(end.world().outcome()).isEqualTo(World.Outcome.LOST);
        assertThat(end.number()).isBetween(30 * GameFrame.PER_SECOND, 60 * GameFrame.PER_SECOND);
    }

    @Test
    void aSweptLaserStopsAtTheFirstSquidOnItsWay() {
        Body cannon = SQUIDS.start(1).world().bodies().get(0);
        Body laser = body(Squids.LASER, 1, 5, 14, 1, 4).heading(0, -24 * Body.UNIT);
        Squids world = new Squids(
                List.of(cannon, body(Squids.SQUID, 1, 0, 10, 10, 8), body(Squids.SQUID, 2, 0, 28, 10, 8), laser),
                1,
                0,
                Progress.START,
                List.of());
        assertThat(world.detect(EDGES).hits()).containsExactly(new Pair(0, 2));
        assertThat(world.detect(EDGES.with(Squids.SWEPT, true)).hits()).containsExactly(new Pair(1, 2));
    }
}
