/** What models are made of: listeners, undo, and work in the background. */
@NullMarked
package hitboxlab.state;

import org.jspecify.annotations.NullMarked;
