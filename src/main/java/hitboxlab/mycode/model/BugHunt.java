package hitboxlab.mycode.model;

import hitboxlab.check.Mistake;
import hitboxlab.lab.model.BorrowedTest;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.state.Model;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;

/** The bug hunt has a function with a known mistake, and a lab in which to find a scene that shows it. */
public final class BugHunt extends Model implements LabTool {
    private Mistake mistake = Mistake.NO_ABS;
    private final Lab lab = new Lab(MoveHistory.startingAt(mistake.start()));
    private final WrongAreas wrongAreas;
    private Mistake lastPlayed = mistake;
    private boolean hinted;
    private boolean caught;

    BugHunt(Executor window) {
        wrongAreas = new WrongAreas(window);
        lab.goTo(StepCursor.start(mistake.listing(), NumberKind.EXACT));
        lab.listen(this::lookForTheBug);
    }

    @Override
    public String name() {
        return "hunt";
    }

    @Override
    public Message title() {
        return Message.of("tool.hunt");
    }

    @Override
    public int digit() {
        return 5;
    }

    @Override
    public Lab lab() {
        return lab;
    }

    @Override
    public WrongAreas wrongAreas() {
        return wrongAreas;
    }

    public Mistake mistake() {
        return mistake;
    }

    /** Goes round the mistakes: 1 for the next and -1 for the one before. */
    public void skip(int direction) {
        List<Mistake> all = List.of(Mistake.values());
        begin(all.get(Math.floorMod(all.indexOf(mistake) + direction, all.size())));
    }

    private void begin(Mistake next) {
        lab.endGesture();
        mistake = next;
        hinted = false;
        caught = false;
        lab.load(MoveHistory.startingAt(mistake.start()));
        lab.goTo(StepCursor.start(mistake.listing(), lab.state().cursor().numbers()));
    }

    /** The hunt may have gone on to another bug while the game ran. */
    @Override
    public void showPair(MoveHistory moves) {
        if (lastPlayed != mistake) {
            begin(lastPlayed);
        }
        lab.load(moves);
        lab.state().cursor().onLine(mistake.faultyLine()).ifPresent(lab::goTo);
    }

    /** The number counts from 1. */
    public int number() {
        return List.of(Mistake.values()).indexOf(mistake) + 1;
    }

    /** It is named by its number, since the mistake's own name would give it away. */
    @Override
    public Optional<BorrowedTest> testToPlay() {
        lastPlayed = mistake;
        boolean isBeyondGames = mistake == Mistake.NEGATIVE_SIZE || mistake == Mistake.ROUNDING;
        BorrowedTest.Flaw flaw = isBeyondGames ? BorrowedTest.Flaw.BEYOND_GAMES : BorrowedTest.Flaw.KNOWN;
        return Optional.of(
                new BorrowedTest(Message.of("hunt.name", number()), mistake.listing(), numbers(), false, flaw));
    }

    public boolean isHinted() {
        return hinted;
    }

    public void hint() {
        hinted = true;
        changed();
    }

    /** It stays true once the learner has found a scene, so that they can read on and keep dragging. */
    public boolean isCaught() {
        return caught;
    }

    private void lookForTheBug() {
        StepCursor cursor = lab.state().cursor();
        if (cursor.listing().equals(mistake.listing())
                && lab.slide().isEmpty()
                && mistake.shows(lab.scene(), cursor.numbers())) {
            caught = true;
        }
        wrongAreas.update(lab, caught);
        changed();
    }
}
