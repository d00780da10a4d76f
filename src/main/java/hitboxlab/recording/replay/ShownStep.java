package hitboxlab.recording.replay;

import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.recording.Frame;
import hitboxlab.text.Message;
import java.util.List;

/**
 * One step of a mover in words. The working is a row of symbols and values, and the margin is what stands beside the
 * line. The picture is of the moment after the step.
 */
public record ShownStep(
        SourceRange range,
        List<Message> working,
        Message margin,
        Message sentence,
        FramePicture picture,
        boolean beginsARound) {
    /** A loop that never ends takes very many steps, and its first ones say it all. */
    private static final int MOST = 1_000;

    /** The move must have been run in steps. Those in lines that are not shown are left out. */
    public static List<ShownStep> allOf(Frame move, MoverListing listing) {
        StepWords words = new StepWords(move, listing);
        return move.steps().stream()
                .filter(step -> step.range().line() <= listing.lines().size())
                .limit(MOST)
                .map(words::of)
                .toList();
    }
}
