/** The pages of the course, their questions, and practice. */
@NullMarked
package hitboxlab.lesson.model;

import org.jspecify.annotations.NullMarked;
