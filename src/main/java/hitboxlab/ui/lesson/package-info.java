/** The Lesson view. */
@NullMarked
package hitboxlab.ui.lesson;

import org.jspecify.annotations.NullMarked;
