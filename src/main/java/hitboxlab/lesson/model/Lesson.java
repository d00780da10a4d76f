package hitboxlab.lesson.model;

import hitboxlab.games.GameList;
import hitboxlab.games.model.GameRunner;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Highlight;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.model.StepCursor;
import hitboxlab.state.Model;
import hitboxlab.text.Message;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The learner's place in the course: a page and a beat. Practice comes after the last page and never ends. */
public final class Lesson extends Model {
    private final List<Page> course = Course.pages();
    private final Lab lab = new Lab(MoveHistory.startingAt(ExampleScene.START));
    private final GameRunner runner = new GameRunner(GameList.ALL.get(0));
    private final Set<String> done = new TreeSet<>();
    private List<Page> own = List.of();
    private boolean inOwn;
    private String bookmark = "";
    private Practice practice;
    private int index;
    private int beat;
    private Page page;
    private AnswerAttempts attempts = AnswerAttempts.fresh(ExampleScene.START);

    /** The scene before each beat of this page that replaced it, so that going back finds the learner's own. */
    private final Deque<MoveHistory> earlier = new ArrayDeque<>();

    /** A page as it was when the learner went on to the next, so that going back shows their work again. */
    private record PageAsLeft(int beat, MoveHistory moves, List<MoveHistory> earlier, AnswerAttempts attempts) {}

    private final Deque<PageAsLeft> trail = new ArrayDeque<>();

    public Lesson(String bookmark, Collection<String> donePages, Practice practice) {
        this.practice = practice;
        done.addAll(donePages);
        page = course.get(0);
        open(
                bookmark.equals(Practice.ID)
                        ? course.size()
                        : Math.max(0, course.stream().map(Page::id).toList().indexOf(bookmark)),
                0);
        lab.listen(this::changed);
    }

    public Lab lab() {
        return lab;
    }

    public GameRunner runner() {
        return runner;
    }

    public Message text() {
        return page.text(lab.scene(), beat);
    }

    public Page page() {
        return page;
    }

    public int beat() {
        return beat;
    }

    public PageLayout layout() {
        return beat == 0 ? page.first() : page.later();
    }

    public Marks marks() {
        PageLayout layout = layout();
        return new Marks(
                layout.marks(),
                layout.axes(),
                layout.has(PageLayout.Part.CODE) ? lab.step().highlight() : Highlight.NONE);
    }

    public Practice practice() {
        return practice;
    }

    public int number() {
        return index + 1;
    }

    public int count() {
        return inOwn ? own.size() : course.size() + 1;
    }

    /** The last page of the course that was open; a table is not remembered. */
    public String bookmark() {
        return bookmark;
    }

    public Set<String> done() {
        return Collections.unmodifiableSet(done);
    }

    /** The share of a chapter's pages that the learner has been through. */
    public double progress(Chapter chapter) {
        return course.stream()
                .filter(each -> each.chapter() == chapter)
                .mapToInt(each -> done.contains(each.id()) ? 1 : 0)
                .average()
                .orElse(0);
    }

    public boolean isAtStart() {
        return index == 0 && beat == 0;
    }

    public boolean isOpenQuestion() {
        return page.activity() instanceof Activity.Ask && beat == 0;
    }

    public boolean isSolved() {
        return page.activity() instanceof Activity.Task task && task.goal().test(page.scene(), lab.destination());
    }

    /** Whether the next beat is on another page. A task that the learner has solved needs no solution shown. */
    public boolean isFinished() {
        return beat == page.activity().lastBeat() || isSolved();
    }

    public List<Choice> choices() {
        return page.activity() instanceof Activity.Ask ask ? ask.question().choices(lab.scene()) : List.of();
    }

    public AnswerAttempts attempts() {
        return attempts.scene().equals(lab.scene()) ? attempts : AnswerAttempts.fresh(lab.scene());
    }

    public void forward() {
        lab.endGesture();
        if (!isFinished()) {
            toBeat(beat + 1);
            return;
        }
        if (inOwn && number() == count()) {
            return;
        }
        trail.push(new PageAsLeft(beat, lab.state().moves(), List.copyOf(earlier), attempts));
        if (trail.size() > course.size()) {
            trail.removeLast();
        }
        if (inPractice()) {
            practice.next();
            open(index, 0);
        } else {
            if (!inOwn) {
                done.add(page.id());
            }
            open(index + 1, 0);
        }
    }

    public void back() {
        lab.endGesture();
        if (beat > 0) {
            toBeat(beat - 1);
        } else if (inPractice() && practice.previous()) {
            reopen(index);
        } else if (index > 0) {
            reopen(index - 1);
        }
    }

    public void goTo(int number) {
        trail.clear();
        open(Math.max(1, Math.min(count(), number)) - 1, 0);
    }

    public void openOwn(List<Page> pages) {
        own = List.copyOf(pages);
        goTo(Chapter.OWN);
    }

    public boolean has(Chapter chapter) {
        return chapter != Chapter.OWN || !own.isEmpty();
    }

    public void goTo(Chapter chapter) {
        if (!has(chapter)) {
            return;
        }
        lab.endGesture();
        inOwn = chapter == Chapter.OWN;
        goTo(
                inOwn
                        ? 1
                        : 1
                                + (int) course.stream()
                                        .takeWhile(each -> each.chapter() != chapter)
                                        .count());
    }

    public void restore() {
        open(index, 0);
    }

    public void usePracticeSet(long seed) {
        practice = practice.switchedTo(seed);
        goTo(Chapter.PRACTICE);
    }

    public void restartPracticeSet() {
        practice = practice.restarted();
        goTo(Chapter.PRACTICE);
    }

    public void skipChapters(int chapters) {
        List<Chapter> all = List.of(Chapter.values());
        goTo(all.get(Math.max(0, Math.min(all.size() - 1, all.indexOf(page.chapter()) + chapters))));
    }

    public void highlight(int choice) {
        attempts = new AnswerAttempts(lab.scene(), attempts().tried(), choice);
        changed();
    }

    public void moveHighlight(int direction) {
        if (isOpenQuestion()) {
            int from = attempts().highlighted();
            highlight(Math.floorMod(
                    (from < 0 && direction < 0 ? 0 : from) + direction,
                    choices().size()));
        }
    }

    /** Counts from 0. A right answer reveals; a wrong one leaves the question open. */
    public void answer(int choice) {
        if (!isOpenQuestion() || choice < 0 || choice >= choices().size()) {
            return;
        }
        boolean right = choices().get(choice).right();
        attempts = attempts().tried(choice);
        if (inPractice()) {
            practice.answered(right);
        }
        toBeat(right ? 1 : 0);
    }

    public void toBeat(int wanted) {
        boolean onward = wanted == beat + 1;
        int last = page.activity().lastBeat();
        List<Scene> scenes = page.scenes();
        while (beat < Math.min(wanted, last)) {
            beat++;
            if (beat < scenes.size()) {
                lab.endGesture();
                earlier.push(lab.state().moves());
                lab.glideTo(scenes.get(beat));
            }
        }
        while (beat > Math.max(wanted, 0)) {
            if (beat < scenes.size()) {
                lab.load(earlier.pop());
            }
            beat--;
            attempts = AnswerAttempts.fresh(lab.scene());
        }
        if (page.activity() instanceof Activity.Walk walk) {
            lab.goTo(StepCursor.start(walk.test()).at(walk.firstStep() + beat));
        }
        if (page.activity() instanceof Activity.Play play) {
            play.bringTo(runner, beat);
            if (!onward) {
                runner.skipToHit();
            }
        }
        if (inPractice() && beat > 0) {
            practice.close();
        }
        changed();
    }

    private boolean inPractice() {
        return !inOwn && index == course.size();
    }

    private void reopen(int wanted) {
        PageAsLeft left = trail.poll();
        open(wanted, left == null ? Integer.MAX_VALUE : left.beat);
        if (left != null) {
            earlier.clear();
            earlier.addAll(left.earlier);
            attempts = left.attempts;
            lab.restart(left.moves);
        }
    }

    private void open(int wanted, int atBeat) {
        lab.endGesture();
        index = wanted;
        page = inPractice() ? practice.page() : (inOwn ? own : course).get(index);
        bookmark = inOwn ? bookmark : page.id();
        beat = 0;
        earlier.clear();
        attempts = AnswerAttempts.fresh(page.scene());
        lab.restart(MoveHistory.startingAt(page.scene()));
        toBeat(atBeat);
        lab.endGesture();
        runner.skipToHit();
    }
}
