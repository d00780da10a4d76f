/**
 * This package holds the two judges, of a hit test and of a mover, and their searches for a scene that shows a fault.
 */
@NullMarked
package hitboxlab.check.judge;

import org.jspecify.annotations.NullMarked;
