package hitboxlab.recording;

import hitboxlab.lang.syntax.Fault;
import java.util.List;
import java.util.Optional;

/** One frame of a mover. After a fault the player is where the frame began. The cost is in the interpreter's steps. */
public record Frame(Situation situation, Player after, Optional<Fault> fault, List<FrameStep> steps, int cost) {}
