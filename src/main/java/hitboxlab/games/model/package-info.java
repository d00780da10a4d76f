/**
 * What all games share: bodies, the pair loop and the timeline. Lengths are whole sixteenths of a unit, and time is in
 * ticks.
 */
@NullMarked
package hitboxlab.games.model;

import org.jspecify.annotations.NullMarked;
