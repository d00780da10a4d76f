package hitboxlab.mover.read;

import hitboxlab.code.run.Environment;
import hitboxlab.geometry.Rect;

/** The player between two frames: its box, and all else that the mover keeps. */
public record Player(Rect box, Environment memory) {}
