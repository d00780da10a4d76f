/** This package holds the small edits that might mend a slip, and the search among them. */
@NullMarked
package hitboxlab.check.repair;

import org.jspecify.annotations.NullMarked;
