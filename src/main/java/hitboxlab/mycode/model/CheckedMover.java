package hitboxlab.mycode.model;

import hitboxlab.check.Choices;
import hitboxlab.check.Finding;
import hitboxlab.check.Report;
import hitboxlab.check.Request;
import hitboxlab.check.Unfinished;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.recording.course.Obstacle;
import hitboxlab.recording.course.Symptom;
import hitboxlab.recording.replay.Checklist;
import hitboxlab.recording.replay.MoverListing;
import hitboxlab.recording.replay.Replay;
import hitboxlab.steps.CodePlace;
import hitboxlab.text.Message;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One text, what the course found in it, and the most telling run of each obstacle. It has a listing if it can run. */
public record CheckedMover(
        long draftId, String source, Report report, Optional<MoverListing> listing, Map<Obstacle, Replay> replays) {
    static CheckedMover refused(long draftId, String source, Message reason) {
        return new CheckedMover(draftId, source, Report.refusing(reason), Optional.empty(), Map.of());
    }

    /** It is slow, and belongs in the background. */
    static CheckedMover of(long draftId, String source, Choices choices) {
        Report report = Unfinished.check(Request.of(Request.Subject.MOVER, source, choices));
        Optional<MoverListing> listing = report.course().map(MoverListing::ofLearner);
        Map<Obstacle, Replay> replays = new EnumMap<>(Obstacle.class);
        report.course().ifPresent(result -> {
            for (Obstacle obstacle : Obstacle.values()) {
                Optional<Symptom> reported = result.failure()
                        .filter(failure -> result.firstShowing(failure).trial().obstacle() == obstacle);
                reported.map(result::firstShowing)
                        .or(() -> result.mostTellingOn(obstacle))
                        .filter(any -> !Thread.currentThread().isInterrupted())
                        .ifPresent(run -> replays.put(
                                obstacle,
                                Replay.of(
                                        listing.orElseThrow(),
                                        run.trial(),
                                        reported.or(() -> result.symptomsOn(obstacle).stream()
                                                .findFirst()))));
            }
        });
        return new CheckedMover(draftId, source, report, listing, replays);
    }

    /** Where the reported failure shows. Empty if there is none. */
    Optional<Obstacle> failedOn() {
        return report.course()
                .flatMap(result -> result.failure()
                        .map(failure -> result.firstShowing(failure).trial().obstacle()));
    }

    public Map<Obstacle, Checklist.Mark> marks() {
        Map<Obstacle, Checklist.Mark> marks = new EnumMap<>(Obstacle.class);
        report.course()
                .ifPresent(result -> replays.keySet().forEach(obstacle -> {
                    List<Symptom> shown = result.symptomsOn(obstacle);
                    boolean fails = shown.stream().anyMatch(result::fails);
                    marks.put(
                            obstacle,
                            fails
                                    ? Checklist.Mark.FAILED
                                    : shown.isEmpty() ? Checklist.Mark.PASSED : Checklist.Mark.NOTE);
                }));
        return marks;
    }

    /** Where the code cannot run, or else what its repair would change. */
    public Optional<CodePlace> fault() {
        return (report.finding() instanceof Finding.Refused refused ? refused.place() : Optional.<SourceRange>empty())
                .map(CodePlace::of)
                .or(() -> report.repair()
                        .map(repair -> new CodePlace(
                                repair.edit().start(), repair.edit().end())));
    }
}
