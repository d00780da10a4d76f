package hitboxlab.games;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.games.crowd.Crowd;
import hitboxlab.games.crowd.CrowdGame;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.WatchedPair;
import hitboxlab.games.squids.Crossing;
import hitboxlab.games.squids.Squids;
import hitboxlab.games.squids.SquidsGame;
import hitboxlab.games.world.Body;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Pair;
import hitboxlab.games.world.World;
import hitboxlab.geometry.Axis;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameRunnerTest {
    private static final Game SQUIDS = new SquidsGame();
    private static final Game CROWD = new CrowdGame();

    private final GameRunner runner = new GameRunner(GameList.ALL.get(0));

    private void play(int seconds, int framesASecond) {
        runner.setPlaying(true);
        for (int frame = 0; frame < seconds * framesASecond; frame++) {
            runner.elapse(1_000_000_000L / framesASecond);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 25, 125, 1000})
    void speedDoesNotDependOnTheFrameRate(int framesASecond) {
        play(4, framesASecond);
        assertThat(runner.frame().number()).isEqualTo(240);
    }

    @Test
    void twelveSecondsCanBeSteppedBackAndNoMoreAreKept() {
        play(30, 50);
        GameFrame last = runner.frame();
        IntStream.range(0, 2000).forEach(press -> runner.step(-1));
        assertThat(last.number() - runner.frame().number()).isEqualTo(719);
        IntStream.range(0, 719).forEach(press -> runner.step(1));
        assertThat(runner.frame()).isEqualTo(last);
    }

    @Test
    void runningToTheNextHitSkipsOneThatIsStillGoingOn() {
        runner.runToNextHit();
        runner.skipToHit();
        Message first = runner.detection().name(runner.watch().pair().orElseThrow());
        runner.runToNextHit();
        runner.skipToHit();
        assertThat(runner.detection().name(runner.watch().pair().orElseThrow())).isNotEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFastLaserJumpsASquidUnlessTheTestIsSwept(boolean swept) {
        runner.show(SQUIDS);
        runner.changeRules(rules -> rules.with(Squids.LASER_SPEED, 20).with(Squids.SWEPT, swept));
        runner.runToNextHit();
        runner.skipToHit();
        Crossing crossing = (Crossing) runner.detection().remarks().get(0);
        assertThat(crossing.time()).isEqualByComparingTo("0.2");
        assertThat(crossing.laserAtContact().y())
                .isEqualByComparingTo(crossing.squid().rect().far(Axis.Y));
        runner.step(1);
        assertThat(runner.detection().colliders().stream().anyMatch(crossing.squid()::isSameAs))
                .isEqualTo(!swept);
    }

    @Test
    void thePairsAreWalkedInTheOrderOfTheLoop() {
        runner.show(CROWD);
        CROWD.slider().orElseThrow().set(runner, 3);
        List<Pair> walked = new ArrayList<>();
        for (int press = 0; press < 4; press++) {
            runner.watch().stepPair(1);
            walked.add(runner.watch().chosen().orElseThrow());
        }
        assertThat(walked).containsExactly(new Pair(0, 1), new Pair(0, 2), new Pair(1, 2), new Pair(1, 2));
    }

    @Test
    void aHeldBoxDoesNotDrift() {
        runner.show(CROWD);
        runner.heldBox().hold(2, 160, 320);
        play(1, 50);
        assertThat(runner.detection().colliders().get(2).rect().numbers().subList(0, 2))
                .map(Decimals::plain)
                .containsExactly("10", "20");
    }

    @Test
    void rulesChangedWhileRewoundApplyToTheSameApproach() {
        runner.runToNextHit();
        runner.skipToHit();
        World hit = runner.frame().world();
        IntStream.range(0, 5).forEach(press -> runner.step(-1));
        runner.changeRules(rules -> rules.with(HitTest.EDGE));
        runner.step(-1);
        IntStream.range(0, 6).forEach(press -> runner.step(1));
        assertThat(runner.frame().rules().test()).isEqualTo(HitTest.EDGE);
        assertThat(runner.frame().world().bodies()).isEqualTo(hit.bodies());
    }

    @Test
    void aPrunedPairIsNotCalledAMiss() {
        runner.show(CROWD);
        runner.heldBox().hold(0, 0, 0);
        runner.heldBox().hold(1, Body.FIELD_WIDTH, 0);
        runner.changeRules(rules -> rules.with(Crowd.PRUNED, true));
        runner.watch().choose(new Pair(0, 1));
        assertThat(runner.snapshot().pairVerdict()).map(Message::key).contains("game.pair.pruned");
    }

    @Test
    void goingToAMoveOfThePlotsShowsThatFrameAndKeepsTheLaterOnes() {
        runner.watch().alwaysWatchAPair();
        runner.runToNextHit();
        runner.skipToHit();
        int hit = runner.frame().number();
        WatchedPair before = runner.snapshot().watched().orElseThrow();
        int move = before.moves().current() - 20;

        runner.watch().goToMove(before, move);

        assertThat(runner.frame().number()).isEqualTo(hit - 20);
        WatchedPair after = runner.snapshot().watched().orElseThrow();
        assertThat(after.moves()).isEqualTo(before.moves().rewoundTo(move));
        runner.watch().goToMove(after, before.moves().current());
        assertThat(runner.frame().number()).isEqualTo(hit);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void onlyTestedPairsAreWatchedWhateverIsClicked(int game) {
        runner.show(GameList.ALL.get(game));
        runner.changeRules(rules -> rules.with(Crowd.PRUNED, true));
        runner.watch().alwaysWatchAPair();
        runner.set(GameRunner.Option.AUTOPLAY, true);
        for (int round = 0; round < 12; round++) {
            for (Body body : runner.detection().colliders()) {
                runner.watch().click(body, !runner.game().teachesThePairLoop());
                Optional<Pair> watched = runner.watch().pair();
                assertThat(watched.isPresent())
                        .isEqualTo(!runner.detection().tested().isEmpty());
                watched.ifPresent(
                        pair -> assertThat(runner.detection().tested()).contains(pair));
            }
            IntStream.range(0, 15).forEach(press -> runner.step(1));
        }
    }
}
