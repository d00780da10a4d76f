/** Painting that the games share. */
@NullMarked
package hitboxlab.games.paint;

import org.jspecify.annotations.NullMarked;
