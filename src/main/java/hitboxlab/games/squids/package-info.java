/** Laser and squids, which shows tunneling and the swept test. */
@NullMarked
package hitboxlab.games.squids;

import org.jspecify.annotations.NullMarked;
