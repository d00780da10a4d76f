package hitboxlab.games;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.HitTest;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArcadeTest {
    private final Arcade arcade = new Arcade();

    private void play(int seconds, int framesASecond) {
        arcade.setPlaying(true);
        for (int frame = 0; frame < seconds * framesASecond; frame++) {
            arcade.elapse(1_000_000_000L / framesASecond);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 25, 125, 1000})
    void speedDoesNotDependOnTheFrameRate(int framesASecond) {
        play(4, framesASecond);
        assertThat(arcade.frame().number()).isEqualTo(240);
    }

    @Test
    void twelveSecondsCanBeSteppedBackAndNoMoreAreKept() {
        play(30, 50);
        Frame last = arcade.frame();
        IntStream.range(0, 2000).forEach(press -> arcade.step(-1));
        assertThat(last.number() - arcade.frame().number()).isEqualTo(719);
        IntStream.range(0, 719).forEach(press -> arcade.step(1));
        assertThat(arcade.frame()).isEqualTo(last);
    }

    @Test
    void runningToTheNextHitSkipsOneThatIsStillGoingOn() {
        arcade.runToNextHit();
        arcade.hurry();
        Message first = arcade.found().name(arcade.pair().orElseThrow());
        arcade.runToNextHit();
        arcade.hurry();
        assertThat(arcade.found().name(arcade.pair().orElseThrow())).isNotEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFastLaserJumpsASquidUnlessTheTestIsSwept(boolean swept) {
        arcade.show(Game.SQUIDS);
        arcade.changeRules(rules -> rules.withLaserSpeed(20).withSwept(swept));
        arcade.runToNextHit();
        arcade.hurry();
        Crossing crossing = arcade.found().crossings().get(0);
        assertThat(crossing.time()).isEqualByComparingTo("0.2");
        assertThat(crossing.laserAtContact().y())
                .isEqualByComparingTo(crossing.squid().rect().far(Axis.Y));
        arcade.step(1);
        assertThat(arcade.found().colliders().stream().anyMatch(crossing.squid()::isSameAs))
                .isEqualTo(!swept);
    }

    @Test
    void thePairsAreWalkedInTheOrderOfTheLoop() {
        arcade.show(Game.CROWD);
        arcade.setCrowdSize(3);
        List<Pair> walked = new ArrayList<>();
        for (int press = 0; press < 4; press++) {
            arcade.stepPair(1);
            walked.add(arcade.chosen().orElseThrow());
        }
        assertThat(walked).containsExactly(new Pair(0, 1), new Pair(0, 2), new Pair(1, 2), new Pair(1, 2));
    }

    @Test
    void aHeldBoxDoesNotDrift() {
        arcade.show(Game.CROWD);
        arcade.hold(2, 160, 320);
        play(1, 50);
        assertThat(arcade.found().colliders().get(2).rect().numbers().subList(0, 2))
                .map(Decimals::plain)
                .containsExactly("10", "20");
    }

    @Test
    void rulesChangedWhileRewoundApplyToTheSameApproach() {
        arcade.runToNextHit();
        arcade.hurry();
        World hit = arcade.frame().world();
        IntStream.range(0, 5).forEach(press -> arcade.step(-1));
        arcade.changeRules(rules -> rules.with(HitTest.EDGE));
        arcade.step(-1);
        IntStream.range(0, 6).forEach(press -> arcade.step(1));
        assertThat(arcade.frame().rules().test()).isEqualTo(HitTest.EDGE);
        assertThat(arcade.frame().world().bodies()).isEqualTo(hit.bodies());
    }

    @Test
    void aPrunedPairIsNotCalledAMiss() {
        arcade.show(Game.CROWD);
        arcade.hold(0, 0, 0);
        arcade.hold(1, Body.FIELD_WIDTH, 0);
        arcade.changeRules(rules -> rules.withPruned(true));
        arcade.choose(new Pair(0, 1));
        assertThat(Sight.of(arcade).pairVerdict()).map(Message::key).contains("game.pair.pruned");
    }
}
