/** This package knows what the names in people's code say about a rectangle. */
@NullMarked
package hitboxlab.check.names;

import org.jspecify.annotations.NullMarked;
