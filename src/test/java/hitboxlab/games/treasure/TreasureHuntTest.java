package hitboxlab.games.treasure;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.games.Play;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Progress;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.World;
import hitboxlab.steps.HitTest;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TreasureHuntTest {
    private static GameFrame start(int seed, int level) {
        return new GameFrame(0, TreasureHunt.start(seed, new Progress(level, 0)), Rules.using(HitTest.CENTER));
    }

    @Test
    void walkingStraightNearlyAlwaysLoses() {
        assertThat(IntStream.rangeClosed(1, 50)
                        .mapToObj(seed -> Play.toTheEnd(
                                start(seed, 1), frame -> frame.world().towardsAHit(frame.rules())))
                        .filter(end -> end.world().outcome() == World.Outcome.LOST)
                        .count())
                .isGreaterThanOrEqualTo(45);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 9})
    void everyLevelCanBeWonUnhurtByWaitingBetweenTheLanes(int level) {
        for (int seed = 1; seed <= 8; seed++) {
            TreasureHunt end = (TreasureHunt)
                    Play.toTheEnd(start(seed, level), Play::autopilot).world();
            assertThat(end.outcome()).as("seed %d", seed).isEqualTo(World.Outcome.WON);
            assertThat(end.standing().score()).isEqualTo(200);
        }
    }

    @Test
    void aCarriedTreasureIsNoBodyThatCouldBeLabeled() {
        World won = Play.toTheEnd(start(1, 1), Play::autopilot).world();
        assertThat(won.bodies())
                .allMatch(body -> body.collider() != null)
                .noneMatch(body -> body.kind().equals(TreasureHunt.TREASURE));
    }

    @Test
    void theFrameOfAHitShowsTheHealthThatItsListingLeaves() {
        GameFrame frame = start(1, 1);
        while (frame.world().detect(frame.rules()).trace().number("health") == 100) {
            frame = Play.next(frame, frame.world().towardsAHit(frame.rules()));
        }
        Detection hit = frame.world().detect(frame.rules());
        assertThat(frame.world().status(frame.rules(), hit).args())
                .containsExactly(hit.trace().number("health"));
    }
}
