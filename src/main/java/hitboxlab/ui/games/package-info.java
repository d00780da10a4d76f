/** The Games view. */
@NullMarked
package hitboxlab.ui.games;

import org.jspecify.annotations.NullMarked;
