/** The Games view, and the game panels that the lesson shows too. */
@NullMarked
package hitboxlab.games.view;

import org.jspecify.annotations.NullMarked;
