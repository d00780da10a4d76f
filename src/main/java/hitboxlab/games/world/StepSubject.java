package hitboxlab.games.world;

import hitboxlab.recording.replay.FramePicture;
import java.util.List;
import java.util.Optional;

/** What a step of a game's listing is about: some bodies, the pair that it tested, and for a mover the moment of its move. */
public record StepSubject(List<Body> about, Optional<Pair> tested, Optional<FramePicture> move) {}
