/** Frames of a player among walls: what a mover was given, and what it did. */
@NullMarked
package hitboxlab.recording;

import org.jspecify.annotations.NullMarked;
