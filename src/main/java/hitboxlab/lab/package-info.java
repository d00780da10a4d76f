/** Two rectangles and a test being stepped through: gestures, slides, undo and the recorded moves. */
@NullMarked
package hitboxlab.lab;

import org.jspecify.annotations.NullMarked;
