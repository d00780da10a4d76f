/** The Explore view. */
@NullMarked
package hitboxlab.explore;

import org.jspecify.annotations.NullMarked;
