/** The lesson's pages, its questions and tasks, and the learner's way through them. */
@NullMarked
package hitboxlab.lesson;

import org.jspecify.annotations.NullMarked;
