/** The Lesson view. */
@NullMarked
package hitboxlab.lesson.view;

import org.jspecify.annotations.NullMarked;
