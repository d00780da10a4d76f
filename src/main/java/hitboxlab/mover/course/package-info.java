/** The obstacle course, and the judging of a run on it. */
@NullMarked
package hitboxlab.mover.course;

import org.jspecify.annotations.NullMarked;
