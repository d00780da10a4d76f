/** Three small worlds that share one pair loop. Lengths are whole sixteenths of a unit, and time is in ticks. */
@NullMarked
package hitboxlab.games;

import org.jspecify.annotations.NullMarked;
