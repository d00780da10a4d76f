package hitboxlab.games.world;

import hitboxlab.recording.replay.FramePicture;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * One line of a game's listing, one time that it ran. The working is a row of symbols and values, and the margin is what
 * stands beside the line. It fired if it is a test that reported a hit, or a line that such a test guards. A mover's step has a picture, and fired if it put the player back.
 */
public record CodeStep(
        int line,
        int lastLine,
        List<Message> working,
        Message margin,
        Message sentence,
        List<Body> about,
        Optional<Pair> tested,
        boolean fired,
        boolean beginsARound,
        Optional<FramePicture> picture) {}
