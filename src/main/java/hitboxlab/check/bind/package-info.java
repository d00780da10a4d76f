/**
 * This package binds names to rectangles. Where the names allow several readings, each is tried, and one that is right
 * is preferred.
 */
@NullMarked
package hitboxlab.check.bind;

import org.jspecify.annotations.NullMarked;
