package hitboxlab.games.model;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.CodeTrace;
import hitboxlab.games.world.StepSubject;
import hitboxlab.geometry.Which;
import hitboxlab.steps.FrameSteps;
import hitboxlab.steps.ListingLine;
import hitboxlab.steps.Step;
import hitboxlab.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A game's listing as it is shown in one frame. The step is the one that the learner has stepped to, and the advice is said while there is none. */
public record GameListing(
        List<ListingLine> lines,
        Map<String, Which> owners,
        int keyLine,
        Optional<Step<StepSubject>> step,
        Message counter,
        Message advice) {
    static GameListing of(GameRunner runner) {
        CodeTrace trace = runner.detection().trace();
        FrameSteps<StepSubject> steps = runner.watch().steps();
        Map<Integer, Step<StepSubject>> shown =
                steps.current().isPresent() || runner.game().hasAMover() ? steps.byLine() : summary(runner, steps);
        int keyLine = steps.current()
                .or(() -> shown.values().stream().filter(Step::fired).findFirst())
                .map(Step::line)
                .orElse(trace.code().keyLine());
        return new GameListing(
                steps.lines(trace.code().lines(trace.testName()), shown, trace.code()::hasStepOn),
                trace.code().owners(),
                keyLine,
                steps.current(),
                steps.counter(),
                steps.all().isEmpty() && runner.game().teachesThePairLoop()
                        ? Message.of("game.code.compiled")
                        : trace.code().advice());
    }

    /** A whole frame at a glance: the loops stand at the most telling test with its response, and the lines that fired are lit. */
    private static Map<Integer, Step<StepSubject>> summary(GameRunner runner, FrameSteps<StepSubject> frame) {
        Map<Integer, Step<StepSubject>> byLine = new TreeMap<>();
        List<Step<StepSubject>> steps = frame.all();
        steps.forEach(step -> byLine.put(step.line(), step));
        List<Step<StepSubject>> tests = steps.stream()
                .filter(step -> step.picture().tested().isPresent())
                .toList();
        int focus = tests.isEmpty()
                ? -1
                : steps.indexOf(mostTelling(tests, runner.watch().watchedBodies()));
        while (focus >= 0
                && focus + 1 < steps.size()
                && steps.get(focus + 1).fired()
                && steps.get(focus + 1).picture().tested().isEmpty()) {
            focus++;
        }
        if (runner.isPlaying()) {
            runner.afterglow()
                    .at(runner.frame().number(), runner.detection().trace().code())
                    .forEach(step -> byLine.put(step.line(), step));
        }
        frame.upTo(focus)
                .forEach((line, step) ->
                        byLine.merge(line, step, (old, next) -> old.fired() && !next.fired() ? old : next));
        steps.stream()
                .filter(Step::fired)
                .forEach(step -> byLine.merge(step.line(), step, (old, next) -> old.fired() ? old : next));
        return byLine;
    }

    /** Of the times that one line ran: the one that fired, or else the one about the watched bodies, or else the last. */
    static Step<StepSubject> mostTelling(List<Step<StepSubject>> times, List<Body> watched) {
        Comparator<Step<StepSubject>> telling = Comparator.<Step<StepSubject>, Boolean>comparing(Step::fired)
                .thenComparing(step -> !step.picture().about().isEmpty()
                        && watched.containsAll(step.picture().about()));
        return times.stream()
                .reduce((best, next) -> telling.compare(next, best) >= 0 ? next : best)
                .orElseThrow();
    }

    public List<Message> spokenStep() {
        return List.of(
                Message.of("sentence", counter()), step.map(Step::sentence).orElse(advice()));
    }

    /** The lines that are lit, or else the one that calls the test. */
    public List<Message> spokenLines() {
        List<ListingLine> lit = lines.stream()
                .filter(line -> line.state() == ListingLine.State.LIT || line.isCurrent())
                .toList();
        return (lit.isEmpty() ? List.of(lines.get(keyLine - 1)) : lit)
                .stream()
                        .map(line -> Message.of("verbatim", line.code().strip()))
                        .toList();
    }
}
