/** A game at one moment, and the run of its listing. Lengths are whole sixteenths of a unit, and time is in ticks. */
@NullMarked
package hitboxlab.games.world;

import org.jspecify.annotations.NullMarked;
