/** Messages, their translations, and numbers as people read and type them. */
@NullMarked
package hitboxlab.text;

import org.jspecify.annotations.NullMarked;
