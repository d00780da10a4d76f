/** The list of games. Each has a folder of its own. */
@NullMarked
package hitboxlab.games;

import org.jspecify.annotations.NullMarked;
