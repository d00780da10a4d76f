/** Reads and runs the collision functions that are shown, our own and the learner's. */
@NullMarked
package hitboxlab.code;

import org.jspecify.annotations.NullMarked;
