/** This package finds the test among the rest of a paste, and what the rest says about the names that the test uses. */
@NullMarked
package hitboxlab.check.find;

import org.jspecify.annotations.NullMarked;
