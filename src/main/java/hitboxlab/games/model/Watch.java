package hitboxlab.games.model;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.Pair;
import hitboxlab.games.world.StepSubject;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.steps.FrameSteps;
import hitboxlab.steps.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the learner is looking at in a game: a pair of bodies and, while it is paused, a step of its listing. */
public final class Watch {
    private static final int NO_STEP = FrameSteps.WHOLE;

    private final GameRunner runner;

    /** The pair that a key, a step or a pause has marked. Playing on forgets it. */
    private List<Body> marked = List.of();

    /** The body, or the two, that the learner has clicked. They are watched for as long as they last. */
    private List<Body> clicked = List.of();

    private int step = NO_STEP;
    private boolean always;
    private boolean plotted;

    Watch(GameRunner runner) {
        this.runner = runner;
    }

    /** A view that has plots always needs a pair. Otherwise a pair is shown only when the game pauses on one. */
    public void alwaysWatchAPair() {
        always = true;
        runner.changed();
    }

    /** The field then leads the pair to the plots beside it. */
    public void showPlots(boolean shown) {
        plotted = shown;
        runner.changed();
    }

    boolean hasPlots() {
        return plotted;
    }

    boolean isAlwaysOn() {
        return always;
    }

    void clear() {
        resume();
        clicked = List.of();
    }

    void resume() {
        marked = List.of();
        leaveCode();
    }

    void leaveCode() {
        step = NO_STEP;
    }

    /** The pair that has been picked, if any. */
    public Optional<Pair> chosen() {
        return pairOf(marked);
    }

    private Optional<Pair> pairOf(List<Body> bodies) {
        return bodies.size() == 2
                ? runner.detection().pairOf(bodies.get(0), bodies.get(1)).filter(this::canBeWatched)
                : Optional.empty();
    }

    /** A game about the loop also lets the learner pick a pair that was pruned, to see why it was. */
    private boolean canBeWatched(Pair pair) {
        return runner.game().teachesThePairLoop() || runner.detection().tested().contains(pair);
    }

    /** The pair at which a paused game stands. A game about the loop has none until the learner picks one. */
    Optional<Pair> paused() {
        return chosen().or(() -> runner.game().teachesThePairLoop() ? Optional.empty() : firstEvent());
    }

    private Optional<Pair> firstEvent() {
        return runner.detection().events().stream().filter(this::canBeWatched).findFirst();
    }

    /** The pair in the plots, which is also the one that Inspect opens. */
    public Optional<Pair> pair() {
        Detection detection = runner.detection();
        boolean isCrowded =
                detection.colliders().size() > GameSnapshot.FEW && runner.game().teachesThePairLoop();
        return chosen().or(() ->
                        step().flatMap(shown -> NearestPair.with(shown.picture().about(), detection)))
                .or(() -> pairOf(clicked))
                .or(() -> NearestPair.with(clicked, detection))
                .or(() -> isCrowded ? Optional.empty() : firstEvent())
                .or(() ->
                        isCrowded ? NearestPair.with(detection.colliders().subList(0, 1), detection) : Optional.empty())
                .or(() -> NearestPair.of(detection));
    }

    boolean followsAClick() {
        return NearestPair.with(clicked, runner.detection()).isPresent();
    }

    public Optional<MoveHistory> moves() {
        return pair().map(runner.detection()::asAsked)
                .map(two -> runner.timeline().movesOf(two.get(0), two.get(1)));
    }

    void mark(Pair pair) {
        marked = List.of(runner.detection().first(pair), runner.detection().second(pair));
    }

    /** Pauses at the frame of one of the pair's moves, and keeps to that pair. */
    public void goToMove(WatchedPair watched, int move) {
        mark(watched.pair());
        runner.goToFrame(runner.frame().number() + move - watched.moves().current());
    }

    /** Pauses on a pair, at the line that tests it. */
    public void choose(Pair pair) {
        mark(pair);
        List<Step<StepSubject>> steps = steps().all();
        step = IntStream.range(0, steps.size())
                .filter(index -> steps.get(index).picture().tested().equals(Optional.of(pair)))
                .findFirst()
                .orElse(NO_STEP);
        runner.setPlaying(false);
    }

    /** As {@link #choose}, and the pair is still watched when the game plays on. */
    public void click(Pair pair) {
        clicked = List.of(runner.detection().first(pair), runner.detection().second(pair));
        choose(pair);
    }

    /** Watches a body and its nearest partner. In a paused game that may be the body that was clicked before. */
    public void click(Body body, boolean pairsWithTheLast) {
        Optional<Pair> both = clicked.isEmpty() || !pairsWithTheLast || runner.isPlaying()
                ? Optional.empty()
                : pairOf(List.of(clicked.get(clicked.size() - 1), body));
        if (both.isPresent()) {
            clicked = List.of(clicked.get(clicked.size() - 1), body);
            choose(both.get());
        } else {
            resume();
            clicked = List.of(body);
            runner.changed();
        }
    }

    public void clickNothing() {
        clear();
        runner.changed();
    }

    /** Walks the pairs in the order in which they are tested, and stops at the ends. */
    public void stepPair(int direction) {
        List<Pair> order = runner.detection().tested();
        if (!order.isEmpty()) {
            int from = paused().map(order::indexOf).orElse(-1);
            choose(order.get(Math.max(0, Math.min(order.size() - 1, from + direction))));
        }
    }

    FrameSteps<StepSubject> steps() {
        return new FrameSteps<>(runner.detection().trace().steps(), step);
    }

    Optional<Step<StepSubject>> step() {
        return steps().current();
    }

    /** Pauses, and goes one line on or back. Past either end of a frame it goes into the next one. */
    public void stepLine(int direction) {
        runner.setPlaying(false);
        int next = step == NO_STEP && direction > 0 ? 0 : step + direction;
        if (next < 0 || next >= steps().all().size()) {
            int frame = runner.frame().number();
            int stayAt = step;
            runner.step(direction);
            next = runner.frame().number() == frame
                    ? stayAt
                    : direction > 0 ? 0 : steps().all().size() - 1;
        }
        goTo(next);
    }

    /** Goes to the next time that a line ran in this frame, and at first to the time that it ran for the watched pair. */
    public void goToLine(int line) {
        runner.setPlaying(false);
        List<Step<StepSubject>> all = steps().all();
        List<Integer> times = steps().timesOn(line);
        if (times.contains(step)) {
            goTo(steps().nextTimeOn(line));
        } else if (!times.isEmpty()) {
            goTo(all.indexOf(
                    GameListing.mostTelling(times.stream().map(all::get).toList(), watchedBodies())));
        }
    }

    List<Body> watchedBodies() {
        Detection detection = runner.detection();
        return pair().map(pair -> List.of(detection.first(pair), detection.second(pair)))
                .orElse(List.of());
    }

    private void goTo(int index) {
        step = index >= 0 && index < steps().all().size() ? index : NO_STEP;
        step().ifPresent(shown -> {
            if (!marked.containsAll(shown.picture().about())) {
                marked = List.of();
            }
            shown.picture().tested().ifPresent(this::mark);
        });
        runner.changed();
    }
}
