/** The crowd, which shows the pair loop and sweep and prune. */
@NullMarked
package hitboxlab.games.crowd;

import org.jspecify.annotations.NullMarked;
