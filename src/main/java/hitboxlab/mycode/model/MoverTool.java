package hitboxlab.mycode.model;

import hitboxlab.check.Choices;
import hitboxlab.check.Convention;
import hitboxlab.check.Repair;
import hitboxlab.check.Report;
import hitboxlab.recording.course.Obstacle;
import hitboxlab.recording.replay.MoverListing;
import hitboxlab.recording.replay.Replay;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The learner's mover, what the course found in it, and the run that is being replayed. */
public final class MoverTool extends CodeTool {
    private final LiveCheck checking;
    private @Nullable CheckedMover last;
    private @Nullable Replay replay;
    private boolean playing;

    public MoverTool(Draft draft, Executor window) {
        super(draft, window);
        checking = new LiveCheck(window);
        check();
    }

    @Override
    public List<Start> starts() {
        return MoverStarter.ALL;
    }

    /** What the panels show. While the tool is busy it is out of date, and must be shown as such. */
    public Optional<CheckedMover> last() {
        return Optional.ofNullable(last);
    }

    /** It is always about the draft as it stands. */
    public Optional<CheckedMover> checked() {
        return last().filter(any -> !isBusy());
    }

    public Optional<MoverListing> listing() {
        return checked().flatMap(CheckedMover::listing);
    }

    public Optional<Replay> replay() {
        return Optional.ofNullable(replay);
    }

    public Optional<Obstacle> obstacle() {
        return replay().map(shown -> shown.run().trial().obstacle());
    }

    @Override
    public Optional<Convention> convention() {
        return lastReport().flatMap(Report::reading).map(Report.HowRead::convention);
    }

    @Override
    public Optional<Report> lastReport() {
        return last().map(CheckedMover::report);
    }

    @Override
    Optional<Repair> repair() {
        return checked().flatMap(checked -> checked.report().repair());
    }

    @Override
    void checkInBackground(boolean afterPause) {
        long id = draft().id();
        String source = draft().text();
        Choices choices = choices();
        playing = false;
        checking.start(
                () -> CheckedMover.of(id, source, choices),
                CheckedMover.refused(id, source, Message.of("function.crashed")),
                afterPause,
                checked -> endCheck(id, checked.report().language(), () -> show(checked)));
    }

    /** A mover that passes is shown on the obstacle that was being looked at, where its repair can be seen to work. */
    private void show(CheckedMover checked) {
        Optional<Obstacle> before = obstacle().filter(any -> last != null && last.draftId() == checked.draftId());
        last = checked;
        replay = checked.replays().get(checked.failedOn().or(() -> before).orElse(Obstacle.SLIDE));
        changed();
    }

    public void show(Obstacle obstacle) {
        last().map(checked -> checked.replays().get(obstacle)).ifPresent(chosen -> goTo(any -> chosen));
    }

    public void nextObstacle(int direction) {
        List<Obstacle> all = last().stream()
                .flatMap(checked -> checked.replays().keySet().stream())
                .toList();
        obstacle().ifPresent(shown -> show(all.get(Math.floorMod(all.indexOf(shown) + direction, all.size()))));
    }

    public void goTo(UnaryOperator<Replay> place) {
        playing = false;
        replay = replay().map(place).orElse(null);
        changed();
    }

    public boolean isPlaying() {
        return playing;
    }

    /** From the first frame. It has no clock of its own. */
    public void play() {
        replay = replay().map(shown -> shown.atFrame(0)).orElse(null);
        playing = replay != null;
        changed();
    }

    public void tick() {
        if (playing && replay != null) {
            replay = replay.atFrame(replay.frame() + 1);
            playing = !replay.isAtLastFrame();
            changed();
        }
    }
}
