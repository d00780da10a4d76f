package hitboxlab.games;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.check.Mistake;
import hitboxlab.games.crowd.CrowdGame;
import hitboxlab.games.model.Borrowing;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameFinding;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.squids.SquidsGame;
import hitboxlab.games.treasure.TreasureGame;
import hitboxlab.games.treasure.TreasureHunt;
import hitboxlab.games.world.World;
import hitboxlab.games.world.WrongAnswer;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.BorrowedTest;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that a function from My Code decides. */
class BorrowingTest {
    private static final String RIGHT = """
            function collides(a, b) {
              return a.x < b.x + b.width && a.x + a.width > b.x && a.y < b.y + b.height && a.y + a.height > b.y;
            }""";

    private final GameRunner runner = new GameRunner(GameList.ALL.get(0));

    private static BorrowedTest script(String source) {
        return Play.own(source, CodeLanguage.JAVASCRIPT);
    }

    private void playsItself(Game game, BorrowedTest test) {
        runner.watch().alwaysWatchAPair();
        runner.show(game);
        runner.borrowing().playWith(test);
        runner.set(GameRunner.Option.AUTOPLAY, true);
        for (int second = 0; second < 120 && runner.isPlaying(); second++) {
            runner.elapse(500_000_000);
        }
    }

    private WrongAnswer wrong() {
        return runner.borrowing().wrongMoment().orElseThrow().answer();
    }

    static Stream<Object[]> rightFunctions() {
        return Stream.of(
                new Object[] {CodeLanguage.JAVASCRIPT, RIGHT},
                new Object[] {CodeLanguage.JAVASCRIPT, RIGHT.replace("<", "<=").replace(">", ">=")},
                new Object[] {CodeLanguage.PYTHON, "def hit(a, b):\n    return a.colliderect(b)"},
                new Object[] {CodeLanguage.JAVA, """
                    boolean hit(int x1, int y1, int w1, int h1, int x2, int y2, int w2, int h2) {
                      return x1 < x2 + w2 && x2 < x1 + w1 && y1 < y2 + h2 && y2 < y1 + h1;
                    }"""},
                new Object[] {CodeLanguage.C, """
                    int hit(int cx1, int cy1, int halfW1, int halfH1, int cx2, int cy2, int halfW2, int halfH2) {
                      return abs(cx1 - cx2) < halfW1 + halfW2 && abs(cy1 - cy2) < halfH1 + halfH2;
                    }"""},
                new Object[] {CodeLanguage.C, """
                    int hit(unsigned x1, unsigned y1, unsigned w1, unsigned h1, unsigned x2, unsigned y2, unsigned w2, unsigned h2) {
                      return x1 < x2 + w2 && x2 < x1 + w1 && y1 < y2 + h2 && y2 < y1 + h1;
                    }"""},
                new Object[] {
                    CodeLanguage.JAVASCRIPT,
                    "function hit(a, b) { return Math.abs(a.x - b.x) < 32 && Math.abs(a.y - b.y) < 32; }"
                });
    }

    @ParameterizedTest
    @MethodSource("rightFunctions")
    void aRightFunctionIsNeverAccused(CodeLanguage language, String source) {
        for (Game game : GameList.ALL) {
            playsItself(game, Play.own(source, language));
            assertThat(runner.borrowing().wrongMoment()).as(game.id()).isEmpty();
            assertThat(runner.frame().number()).isGreaterThan(10);
        }
    }

    @Test
    void aRightFunctionWinsUnderItsOwnName() {
        playsItself(new SquidsGame(), script(RIGHT));
        assertThat(runner.frame().world().outcome()).isEqualTo(World.Outcome.WON);
        assertThat(runner.snapshot().listing().lines())
                .anyMatch(line -> line.code().contains("if (collides(r1, r2))"));
    }

    @Test
    void aHitFromNowherePausesTheGameAndTakesHealth() {
        playsItself(new TreasureGame(), script(RIGHT.replace("&& a.y < b.y + b.height", "")));
        Borrowing.Moment moment = runner.borrowing().wrongMoment().orElseThrow();
        assertThat(wrong().kind()).isEqualTo(WrongAnswer.Kind.FALSE_HIT);
        assertThat(moment.frame()).isEqualTo(runner.frame().number());
        assertThat(moment.moves().get().scene().contact()).isEqualTo(Contact.APART);
        assertThat(runner.snapshot().span().wrong()).containsExactly(moment.frame());
        runner.step(1);
        assertThat(((TreasureHunt) runner.frame().world()).health()).isLessThan(100);
    }

    @Test
    void aLaserGoesThroughASquidAndTheMomentIsKeptWhenPlayGoesOn() {
        runner.set(GameRunner.Option.PAUSE_ON_WRONG, false);
        playsItself(new SquidsGame(), script(RIGHT.replace("a.x + a.width > b.x", "a.x > b.x")));
        assertThat(runner.frame().world().outcome()).isEqualTo(World.Outcome.LOST);
        assertThat(wrong().kind()).isEqualTo(WrongAnswer.Kind.MISSED_HIT);
        assertThat(runner.borrowing()
                        .wrongMoment()
                        .orElseThrow()
                        .moves()
                        .get()
                        .scene()
                        .contact())
                .isEqualTo(Contact.OVERLAPPING);
    }

    @Test
    void theRepairedFunctionIsRightInTheSameFrame() {
        playsItself(new TreasureGame(), script(RIGHT.replace("&& a.y < b.y + b.height", "")));
        World paused = runner.frame().world();
        runner.borrowing().lend(script(RIGHT));
        assertThat(runner.frame().world()).isEqualTo(paused);
        assertThat(runner.borrowing().wrongMoment()).isEmpty();
        assertThat(runner.snapshot().span().wrong()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (a.x > 20 && a.height == 10) throw new Error();",
                "while (a.x > 20 && a.height == 10) a.x += 1;"
            })
    void aFunctionThatThrowsOrLoopsStopsTheGame(String line) {
        playsItself(new TreasureGame(), script(RIGHT.replace("  return", line + "\n  return")));
        int stoppedAt = runner.frame().number();
        assertThat(wrong().kind()).isEqualTo(WrongAnswer.Kind.FAULT);
        assertThat(Translator.english().say(wrong().sentence())).contains("line 2");
        runner.setPlaying(true);
        runner.step(1);
        assertThat(runner.frame().number()).isEqualTo(stoppedAt).isPositive();
        runner.borrowing().useBuiltIn(HitTest.CENTER);
        runner.step(1);
        assertThat(runner.frame().number()).isEqualTo(stoppedAt + 1);
    }

    @Test
    void theCrowdIsCappedAndASlowFunctionIsStopped() {
        Game crowd = new CrowdGame();
        runner.show(crowd);
        crowd.slider().orElseThrow().set(runner, 500);
        runner.borrowing().playWith(script(RIGHT));
        crowd.slider().orElseThrow().set(runner, 300);
        assertThat(runner.detection().colliders()).hasSize(20);
        assertThat(Translator.english().inFull(GameFinding.of(runner).spoken())).contains("at most 20 boxes");
        runner.borrowing()
                .playWith(script(RIGHT.replace("  return", "  let z = 0; while (z < 200) z++;\n  return z > 0 &&")));
        assertThat(wrong().kind()).isEqualTo(WrongAnswer.Kind.TOO_SLOW);
        assertThat(runner.isPlaying()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"NEGATIVE_SIZE", "ROUNDING"})
    void aBugFromTheHuntShowsInACrowd(Mistake mistake) {
        runner.show(new CrowdGame());
        runner.game().slider().orElseThrow().set(runner, 20);
        playsItself(
                runner.game(),
                new BorrowedTest(
                        Message.of("hunt.name", 1),
                        mistake.listing(),
                        NumberKind.EXACT,
                        false,
                        BorrowedTest.Flaw.KNOWN));
        assertThat(mistake.shows(
                        runner.borrowing()
                                .wrongMoment()
                                .orElseThrow()
                                .moves()
                                .get()
                                .scene(),
                        NumberKind.EXACT))
                .isTrue();
    }

    @Test
    void aWrongAnswerThatIsSteppedPastIsRememberedAcrossGames() {
        playsItself(new TreasureGame(), script(RIGHT.replace("&& a.y < b.y + b.height", "")));
        int wrongAt = runner.frame().number();
        runner.load(new TreasureGame(), new TreasureGame().start(2));
        assertThat(runner.borrowing().wrongMoment()).isEmpty();
        for (int steps = 0; steps < wrongAt + 300; steps++) {
            runner.step(1);
        }
        runner.goToFrame(0);
        runner.show(new SquidsGame());
        runner.show(new TreasureGame());
        runner.borrowing().use();
        assertThat(runner.snapshot().span().wrong())
                .contains(
                        wrongAt, runner.borrowing().wrongMoment().orElseThrow().frame());
    }

    @Test
    void aFunctionOfWholeCentersIsJudgedOnALaserOneUnitWide() {
        playsItself(new SquidsGame(), Play.own("""
        boolean hit(int cx1, int cy1, int w1, int h1, int cx2, int cy2, int w2, int h2) {
          return 2 * Math.abs(cx1 - cx2) < w1 + w2 || 2 * Math.abs(cy1 - cy2) < h1 + h2;
        }""", CodeLanguage.JAVA));
        assertThat(wrong().kind()).isEqualTo(WrongAnswer.Kind.FALSE_HIT);
    }

    @Test
    void thePlotsHaveThePairInTheOrderOfTheCall() {
        Game crowd = new CrowdGame();
        runner.show(crowd);
        crowd.slider().orElseThrow().set(runner, 20);
        runner.changeRules(rules -> rules.with(crowd.ownSwitch().orElseThrow().setting(), true));
        runner.watch().alwaysWatchAPair();
        assertThat(runner.detection().tested()).isNotEmpty().allSatisfy(pair -> {
            runner.watch().choose(pair);
            Scene scene = runner.snapshot().watched().orElseThrow().scene();
            assertThat(scene.r1().x()).isLessThanOrEqualTo(scene.r2().x());
        });
    }

    @Test
    void theBarReachesTheLastFrameUnderACostlyFunction() {
        runner.show(new CrowdGame());
        runner.game().slider().orElseThrow().set(runner, 20);
        runner.borrowing()
                .playWith(script(RIGHT.replace("  return", "  let z = 0; while (z < 20) z++;\n  return z > 0 &&")));
        for (int steps = 0; steps < 80; steps++) {
            runner.step(1);
        }
        World last = runner.frame().world();
        runner.goToFrame(0);
        runner.goToFrame(80);
        assertThat(runner.frame().number()).isEqualTo(80);
        assertThat(runner.frame().world()).isEqualTo(last);
    }

    @Test
    void lookingAtTheCodeKeepsTheLevelAndTheScore() {
        playsItself(new SquidsGame(), script(RIGHT));
        runner.restart();
        runner.step(1);
        World second = runner.frame().world();
        runner.borrowing().playWith(script(RIGHT));
        assertThat(runner.frame().world()).isEqualTo(second);
        assertThat(second.progress().orElseThrow().level()).isEqualTo(2);
    }
}
