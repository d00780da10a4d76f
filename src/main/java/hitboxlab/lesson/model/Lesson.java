package hitboxlab.lesson.model;

import hitboxlab.games.GameList;
import hitboxlab.games.model.GameRunner;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lesson.course.Activity;
import hitboxlab.lesson.course.Beat;
import hitboxlab.lesson.course.Chapter;
import hitboxlab.lesson.course.Choice;
import hitboxlab.lesson.course.Course;
import hitboxlab.lesson.course.Page;
import hitboxlab.lesson.course.PageLayout;
import hitboxlab.lesson.file.LessonFile;
import hitboxlab.lesson.practice.Practice;
import hitboxlab.state.Model;
import hitboxlab.text.Message;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The learner's place in the built-in course, which ends in practice, or in a lesson or a table of their own. */
public final class Lesson extends Model {
    private static final int LONGEST_TRAIL = 100;

    private final Course builtIn = LessonFile.builtIn();
    private final Lab lab = new Lab(MoveHistory.startingAt(ExampleScene.START));
    private final GameRunner runner = new GameRunner(GameList.ALL.get(0));
    private final PagesDone builtInProgress;
    private final PagesDone ownProgress = new PagesDone(List.of());
    private final Deque<OpenPage.AsLeft> trail = new ArrayDeque<>();
    private Optional<Course> own = Optional.empty();
    private boolean inOwn;
    private String bookmark = "";
    private Practice practice;
    private int index;
    private OpenPage open = new OpenPage(builtIn.pages().get(0), lab, runner);

    public Lesson(String bookmark, Collection<String> donePages, Practice practice) {
        this.practice = practice;
        builtInProgress = new PagesDone(donePages);
        open(bookmark.equals(Practice.ID) ? builtIn.pages().size() : placeOf(bookmark), 0);
        lab.listen(() -> {
            if (open.isSolved() && !open.wasShown() && !lab.isGesturing()) {
                progress().add(page());
            }
            changed();
        });
    }

    private int placeOf(String id) {
        return Math.max(0, course().pages().stream().map(Page::id).toList().indexOf(id));
    }

    public Lab lab() {
        return lab;
    }

    public GameRunner runner() {
        return runner;
    }

    public Course course() {
        return own.filter(any -> inOwn).orElse(builtIn);
    }

    public Optional<Course> own() {
        return own;
    }

    public boolean isInOwn() {
        return inOwn;
    }

    public Page page() {
        return open.page;
    }

    public Beat beat() {
        return open.beat();
    }

    /** Beats count from 0. */
    public int beatNumber() {
        return open.index();
    }

    public Message text() {
        return beat().textFor(lab.destination());
    }

    public PageLayout layout() {
        return beat().layout();
    }

    public Marks marks() {
        Marks marks = beat().marks();
        if (!(beat().activity() instanceof Activity.Walk)) {
            return marks;
        }
        return new Marks(marks.shown(), marks.axes(), lab.step().highlight())
                .builtUpTo(lab.state().cursor(), lab.arrival());
    }

    public Practice practice() {
        return practice;
    }

    public int number() {
        return index + 1;
    }

    /** All of practice counts as one page. */
    public int count() {
        return course().pages().size() + (inOwn ? 0 : 1);
    }

    public List<Chapter> chapters() {
        return Stream.concat(
                        course().chapters().stream(),
                        Stream.of(Chapter.PRACTICE).filter(any -> !inOwn))
                .toList();
    }

    /** The last page of the built-in course that was open. */
    public String bookmark() {
        return bookmark;
    }

    /** Only the pages of the built-in course are listed. */
    public Set<String> done() {
        return builtInProgress.ids();
    }

    private PagesDone progress() {
        return inOwn ? ownProgress : builtInProgress;
    }

    /** Progress runs from 0 to 1. */
    public double progress(Chapter chapter) {
        return chapter.equals(Chapter.PRACTICE)
                ? (double) practice.score().answered() / practice.score().outOf()
                : progress().of(chapter, course());
    }

    public boolean isAtStart() {
        return index == 0 && beatNumber() == 0;
    }

    public boolean isAtEnd() {
        return isFinished() && (inOwn ? number() == count() : showsResult());
    }

    public boolean isOpenQuestion() {
        return beat().activity() instanceof Activity.Ask;
    }

    public boolean isSolved() {
        return open.isSolved();
    }

    public boolean isFinished() {
        return open.isFinished();
    }

    public boolean inPractice() {
        return !inOwn && index == builtIn.pages().size();
    }

    public boolean showsResult() {
        return inPractice() && practice.isAtResult();
    }

    public List<Choice> choices() {
        return beat().quiz().map(quiz -> quiz.choices(lab.destination())).orElse(List.of());
    }

    public AnswerAttempts attempts() {
        return open.attempts();
    }

    public void forward() {
        lab.endGesture();
        if (!isFinished()) {
            toBeat(beatNumber() + 1);
            return;
        }
        if (!page().isScored() && !inPractice()) {
            progress().add(page());
        }
        if (isAtEnd()) {
            changed();
            return;
        }
        trail.push(open.leave());
        if (trail.size() > LONGEST_TRAIL) {
            trail.removeLast();
        }
        if (inPractice()) {
            practice.next();
        }
        open(inPractice() ? index : index + 1, 0);
    }

    public void back() {
        lab.endGesture();
        if (beatNumber() > 0) {
            toBeat(beatNumber() - 1);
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

    public void goTo(Chapter chapter) {
        inOwn &= !chapter.equals(Chapter.PRACTICE);
        goTo(1
                + (int) course().pages().stream()
                        .takeWhile(each -> !each.chapter().equals(chapter))
                        .count());
    }

    /** A lesson that is read again after an edit stays at its page. */
    public void openOwn(Course course, boolean isTheSameFile) {
        int stayAt = inOwn && isTheSameFile ? number() : 1;
        own = Optional.of(course);
        inOwn = true;
        ownProgress.clear();
        goTo(stayAt);
    }

    /** A lesson that has gained a page keeps its place and its progress. */
    public void replaceOwn(Course course) {
        own = Optional.of(course);
        if (inOwn) {
            goTo(number());
        }
    }

    /** Switches between the built-in course and the other. */
    public void switchCourse() {
        inOwn = !inOwn && own.isPresent();
        goTo(inOwn ? 1 : bookmark.equals(Practice.ID) ? count() : placeOf(bookmark) + 1);
    }

    public void restore() {
        boolean wasShown = open.wasShown();
        open(index, 0);
        if (wasShown) {
            open.markShown();
        }
    }

    public void changePractice(UnaryOperator<Practice> change) {
        practice = change.apply(practice);
        goTo(Chapter.PRACTICE);
    }

    /** Clears everything for the next learner on this computer. */
    public void reset() {
        builtInProgress.clear();
        ownProgress.clear();
        practice = practice.cleared();
        bookmark = "";
        goTo(1);
    }

    public void skipChapters(int direction) {
        List<Chapter> all = chapters();
        goTo(all.get(Math.max(0, Math.min(all.size() - 1, all.indexOf(page().chapter()) + direction))));
    }

    public void highlight(int choice) {
        open.setAttempts(new AnswerAttempts(lab.destination(), attempts().tried(), choice));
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

    /** The place counts from 0. A right answer reveals; a wrong one leaves the question open. */
    public void answer(int place) {
        if (!isOpenQuestion() || place < 0 || place >= choices().size()) {
            return;
        }
        Choice choice = choices().get(place);
        open.setAttempts(attempts().tried(place));
        if (inPractice()) {
            practice.answered(choice);
        } else if (choice.right() && !open.wasShown()) {
            progress().add(page());
        }
        if (choice.right()) {
            open.toBeat(beatNumber() + 1, true);
        }
        followPractice();
    }

    public void toBeat(int wanted) {
        open.toBeat(wanted, false);
        followPractice();
    }

    private void reopen(int wanted) {
        OpenPage.AsLeft left = trail.poll();
        open(wanted, left == null ? Integer.MAX_VALUE : 0);
        if (left != null) {
            open.resume(left);
            changed();
        }
    }

    private void open(int wanted, int atBeat) {
        lab.endGesture();
        index = wanted;
        open = new OpenPage(inPractice() ? practice.page() : course().pages().get(index), lab, runner);
        bookmark = inOwn ? bookmark : page().id();
        open.begin(atBeat);
        followPractice();
    }

    /** The answers follow the scene, so a practice question keeps its scene until it is answered or revealed. */
    private void followPractice() {
        if (inPractice() && beatNumber() > 0) {
            practice.close();
        }
        lab.hold(inPractice() && practice.awaitsAnswer());
        changed();
    }
}
