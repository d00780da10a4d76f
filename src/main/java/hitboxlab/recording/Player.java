package hitboxlab.recording;

import hitboxlab.geometry.Rect;
import hitboxlab.lang.run.Value;

/** The player between two frames: its box, and the object that the mover is given for it. */
public record Player(Rect box, Value object) {}
