/** Reads the code that the learner sees, and runs that same text. */
@NullMarked
package hitboxlab.listing;

import org.jspecify.annotations.NullMarked;
