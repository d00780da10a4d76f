/** Works out what the parts of a function mean, from the values that they take on trial scenes and not from their names. */
@NullMarked
package hitboxlab.check.recognize;

import org.jspecify.annotations.NullMarked;
