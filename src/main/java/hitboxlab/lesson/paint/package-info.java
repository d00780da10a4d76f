/** A page's picture, for the window, the clipboard and paper. */
@NullMarked
package hitboxlab.lesson.paint;

import org.jspecify.annotations.NullMarked;
