package hitboxlab.mover.read;

import hitboxlab.code.run.Value;
import hitboxlab.geometry.Rect;

/** The player between two frames: its box, and the object that the mover is given for it. */
public record Player(Rect box, Value object) {}
