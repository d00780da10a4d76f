/** What Walls and My Code both show of a mover: the built-in methods, and a frame's steps in words and in a picture. */
@NullMarked
package hitboxlab.recording.replay;

import org.jspecify.annotations.NullMarked;
