/** Two rectangles and a test being stepped through: drags, slides, undo and the recorded moves. */
@NullMarked
package hitboxlab.lab.model;

import org.jspecify.annotations.NullMarked;
