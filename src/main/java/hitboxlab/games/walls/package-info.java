/** Walls: a small platformer, in which a short listing moves the player and stops it. */
@NullMarked
package hitboxlab.games.walls;

import org.jspecify.annotations.NullMarked;
