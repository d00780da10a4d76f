/** What runs any game: the timeline, the pair and the line that are watched, and the function that is borrowed. */
@NullMarked
package hitboxlab.games.model;

import org.jspecify.annotations.NullMarked;
