package hitboxlab.games.model;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.CodeStep;
import hitboxlab.games.world.CodeTrace;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.ListingLine;
import hitboxlab.recording.replay.Rounds;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/** A game's listing as it is shown in one frame. The step is the one that the learner has stepped to, and the advice is said while there is none. */
public record GameListing(
        List<Line> lines,
        Map<String, Which> owners,
        int keyLine,
        Optional<CodeStep> step,
        int stepNumber,
        int stepCount,
        Message advice) {
    public record Line(String code, Optional<Message> value, ListingLine.State state) {}

    static GameListing of(GameRunner runner) {
        CodeTrace trace = runner.detection().trace();
        List<CodeStep> steps = trace.steps();
        OptionalInt stepped = runner.watch().stepIndex();
        Map<Integer, CodeStep> shown = stepped.isPresent() ? upTo(steps, stepped.getAsInt()) : summary(runner, steps);
        Optional<CodeStep> current = runner.watch().step();
        List<Line> lines = new ArrayList<>();
        for (String code : trace.code().lines(trace.testName())) {
            int number = lines.size() + 1;
            Optional<CodeStep> own = shown.values().stream()
                    .filter(step -> step.line() <= number && number <= step.lastLine())
                    .findFirst();
            boolean skipped =
                    current.isEmpty() && !steps.isEmpty() && trace.code().hasStepOn(number);
            lines.add(new Line(
                    code,
                    own.filter(step -> step.line() == number).map(CodeStep::margin),
                    own.map(step -> stateOf(step, current))
                            .orElse(skipped ? ListingLine.State.SKIPPED : ListingLine.State.PLAIN)));
        }
        int keyLine = current.or(
                        () -> shown.values().stream().filter(CodeStep::fired).findFirst())
                .map(CodeStep::line)
                .orElse(trace.code().keyLine());
        return new GameListing(
                lines,
                trace.code().owners(),
                keyLine,
                current,
                stepped.orElse(-1) + 1,
                steps.size(),
                steps.isEmpty() && runner.game().teachesThePairLoop()
                        ? Message.of("game.code.compiled")
                        : trace.code().advice());
    }

    private static Map<Integer, CodeStep> upTo(List<CodeStep> steps, int last) {
        return Rounds.latestByLine(steps.subList(0, last + 1), CodeStep::line, CodeStep::beginsARound);
    }

    /** A whole frame at a glance: the loops stand at the most telling test with its response, and the lines that fired are lit. */
    private static Map<Integer, CodeStep> summary(GameRunner runner, List<CodeStep> steps) {
        Map<Integer, CodeStep> byLine = new TreeMap<>();
        if (runner.game().hasAMover()) {
            Rounds.telling(steps, CodeStep::line, CodeStep::beginsARound, CodeStep::fired)
                    .forEach(step -> byLine.put(step.line(), step));
            return byLine;
        }
        steps.forEach(step -> byLine.put(step.line(), step));
        List<CodeStep> tests =
                steps.stream().filter(step -> step.tested().isPresent()).toList();
        int focus = tests.isEmpty()
                ? -1
                : steps.indexOf(mostTelling(tests, runner.watch().watchedBodies()));
        while (focus >= 0
                && focus + 1 < steps.size()
                && steps.get(focus + 1).fired()
                && steps.get(focus + 1).tested().isEmpty()) {
            focus++;
        }
        if (runner.isPlaying()) {
            runner.afterglow()
                    .at(runner.frame().number(), runner.detection().trace().code())
                    .forEach(step -> byLine.put(step.line(), step));
        }
        upTo(steps, focus)
                .forEach((line, step) ->
                        byLine.merge(line, step, (old, next) -> old.fired() && !next.fired() ? old : next));
        steps.stream()
                .filter(CodeStep::fired)
                .forEach(step -> byLine.merge(step.line(), step, (old, next) -> old.fired() ? old : next));
        return byLine;
    }

    private static ListingLine.State stateOf(CodeStep shown, Optional<CodeStep> current) {
        if (current.isPresent()) {
            return current.get().line() == shown.line() ? ListingLine.State.CURRENT : ListingLine.State.PLAIN;
        }
        return shown.fired() ? ListingLine.State.LIT : ListingLine.State.PLAIN;
    }

    /** Of the times that one line ran: the one that fired, or else the one about the watched bodies, or else the last. */
    static CodeStep mostTelling(List<CodeStep> times, List<Body> watched) {
        Comparator<CodeStep> telling = Comparator.comparing(CodeStep::fired)
                .thenComparing(step -> !step.about().isEmpty() && watched.containsAll(step.about()));
        return times.stream()
                .reduce((best, next) -> telling.compare(next, best) >= 0 ? next : best)
                .orElseThrow();
    }

    public Message counter() {
        return step.isPresent()
                ? Message.of("step.counter", stepNumber, stepCount)
                : Message.of("game.code.steps", stepCount);
    }

    public List<Message> spokenStep() {
        return List.of(
                Message.of("sentence", counter()), step.map(CodeStep::sentence).orElse(advice()));
    }

    /** The lines that are lit, or else the one that calls the test. */
    public List<Message> spokenLines() {
        List<Line> lit = lines.stream()
                .filter(line -> line.state == ListingLine.State.LIT || line.state == ListingLine.State.CURRENT)
                .toList();
        return (lit.isEmpty() ? List.of(lines.get(keyLine - 1)) : lit)
                .stream().map(line -> Message.of("verbatim", line.code.strip())).toList();
    }
}
