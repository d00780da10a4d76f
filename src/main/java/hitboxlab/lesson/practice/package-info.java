/** Practice sets, their scores, and the result that a learner hands in. */
@NullMarked
package hitboxlab.lesson.practice;

import org.jspecify.annotations.NullMarked;
