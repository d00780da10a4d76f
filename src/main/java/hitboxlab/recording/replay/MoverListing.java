package hitboxlab.recording.replay;

import hitboxlab.recording.Mover;
import hitboxlab.recording.course.CourseResult;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Map;

/** A mover as it is shown and played: a built-in method, or the learner's. The remarks go by line, counted from 1. */
public record MoverListing(
        Message title,
        Message advice,
        Mover mover,
        List<String> lines,
        Map<Integer, Message> remarks,
        Checklist checklist) {
    public static MoverListing ofLearner(CourseResult result) {
        List<String> lines =
                result.mover().program().source().replace("\t", "  ").lines().toList();
        return new MoverListing(
                Message.of("method.own"),
                Message.of("method.own.idea"),
                result.mover(),
                lines,
                Map.of(),
                new Checklist(result.failures(), result.notes()));
    }
}
