/** This package is the door to the checker: a request, and the report on it. Nothing outside uses its subpackages. */
@NullMarked
package hitboxlab.check;

import org.jspecify.annotations.NullMarked;
