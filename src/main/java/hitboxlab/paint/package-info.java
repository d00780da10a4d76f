/** The pen, fonts and colors that every painter uses. */
@NullMarked
package hitboxlab.paint;

import org.jspecify.annotations.NullMarked;
