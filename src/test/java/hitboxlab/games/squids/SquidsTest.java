package hitboxlab.games.squids;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.code.HitTest;
import hitboxlab.games.model.Body;
import hitboxlab.games.model.BodyKind;
import hitboxlab.games.model.Detection;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameFrame;
import hitboxlab.games.model.PlayerInput;
import hitboxlab.games.model.Rules;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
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
                0);
        assertThat(world.tick(EDGES, PlayerInput.NONE).bodies())
                .extracting(Body::name)
                .containsExactly(cannon.name(), Message.of("body.laser", 2));
        assertThat(Detection.of(world.bodies(), EDGES).colliders()).doesNotContain(cannon);
    }

    @Test
    void aLaserIsOneByFourAndClimbsOneUnitATick() {
        GameFrame fired = SQUIDS.start(1).next(new PlayerInput(0, 0, true));
        Rect first = fired.world().bodies().get(13).rect();
        assertThat(first.numbers().subList(2, 4)).map(Decimals::plain).containsExactly("1", "4");
        assertThat(fired.next(PlayerInput.NONE).world().bodies().get(13).rect())
                .isEqualTo(first.moved(Axis.Y, BigDecimal.ONE.negate()));
    }

    @Test
    void aMillionTicksOfMissedShotsLeaveNoLasersBehind() {
        Body cannon = SQUIDS.start(1).world().bodies().get(0);
        Squids world = new Squids(List.of(cannon, body(Squids.SQUID, 1, 0, 0, 10, 8)), 0, 0);
        int most = 0;
        for (int tick = 0; tick < 1_000_000; tick++) {
            world = world.tick(EDGES, new PlayerInput(0, 0, true));
            most = Math.max(most, world.bodies().size());
        }
        assertThat(world.shots()).isEqualTo(40_000);
        assertThat(most).isEqualTo(6);
    }

    @Test
    void squidsSwapPicturesEverySecond() {
        assertThat(Squids.SQUID.picture(59))
                .isEqualTo(Squids.SQUID.picture(120))
                .isNotEqualTo(Squids.SQUID.picture(60));
    }
}
