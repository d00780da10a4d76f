/** The Explore view. */
@NullMarked
package hitboxlab.ui.explore;

import org.jspecify.annotations.NullMarked;
