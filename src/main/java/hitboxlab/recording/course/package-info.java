/** The obstacle course, and the judging of a run on it. */
@NullMarked
package hitboxlab.recording.course;

import org.jspecify.annotations.NullMarked;
