/** The treasure hunt. */
@NullMarked
package hitboxlab.games.treasure;

import org.jspecify.annotations.NullMarked;
