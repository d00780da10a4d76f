package hitboxlab.games.model;

import hitboxlab.games.world.Detection;
import hitboxlab.games.world.WrongAnswer;
import hitboxlab.lab.model.BorrowedTest;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.steps.HitTest;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The function that My Code has lent to the games, whether it is the one that decides, and where it was last wrong. */
public final class Borrowing {
    /** The moves are how the pair came to be there. They outlast the frames, of which only twelve seconds are kept. */
    public record Moment(int frame, WrongAnswer answer, Supplier<MoveHistory> moves) {}

    private final GameRunner runner;
    private @Nullable BorrowedTest lent;
    private boolean inUse;

    Borrowing(GameRunner runner) {
        this.runner = runner;
    }

    public Optional<BorrowedTest> lent() {
        return Optional.ofNullable(lent);
    }

    public boolean isInUse() {
        return inUse;
    }

    /** The game goes on from the same frame, with the newer function if the older one was deciding. */
    public void replace(BorrowedTest test) {
        if (!test.equals(lent)) {
            lent = test;
            applyToGame();
            runner.changed();
        }
    }

    /** For a function that is not deciding, and whose code is gone. */
    public void withdraw() {
        lent = null;
        runner.changed();
    }

    /** A round that the learner's code is already deciding goes on, with its level and its score. Any other begins anew. */
    public void playWith(BorrowedTest test) {
        boolean goesOn = inUse
                && test.isLearners()
                && lent().filter(BorrowedTest::isLearners).isPresent();
        lent = test;
        use();
        if (goesOn && !runner.timeline().hasEnded()) {
            runner.setPlaying(true);
        } else {
            runner.restart();
        }
    }

    public void use() {
        inUse = lent != null;
        applyToGame();
        runner.changed();
    }

    /** Goes back to a built-in test. The function stays on offer. */
    public void useBuiltIn(HitTest test) {
        inUse = false;
        applyToGame();
        runner.changeRules(rules -> rules.with(test));
        runner.changed();
    }

    /** A game's slider may have a lower limit under a borrowed function. */
    void applyToGame() {

        Optional<BorrowedTest> deciding =
                lent().filter(any -> inUse && !runner.game().hasAMover());
        if (!runner.frame().rules().borrowed().equals(deciding)) {
            runner.timeline().forgetAnswers();
            runner.timeline().replace(runner.frame().with(runner.frame().rules().borrowing(deciding)));
            runner.watch().leaveCode();
            runner.game().slider().ifPresent(slider -> slider.set(runner, slider.value(runner)));
        }
    }

    /** The watched pair's wrong answer, or else one in this frame, or else the latest. */
    public Optional<Moment> wrongMoment() {
        Detection detection = runner.detection();
        return runner.watch()
                .pair()
                .flatMap(detection::wrongAnswerOn)
                .or(() -> detection.report().wrongAnswers().stream().findFirst())
                .map(runner.timeline()::momentOf)
                .or(runner.timeline()::lastWrong);
    }
}
