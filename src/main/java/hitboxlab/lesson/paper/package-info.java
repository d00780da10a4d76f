/** A lesson's questions on paper. */
@NullMarked
package hitboxlab.lesson.paper;

import org.jspecify.annotations.NullMarked;
