/** This package reads a function that moves a player and stops it at walls, and runs it one frame at a time. */
@NullMarked
package hitboxlab.check.mover;

import org.jspecify.annotations.NullMarked;
