/** Swing parts and commands that know nothing of collisions. */
@NullMarked
package hitboxlab.widgets;

import org.jspecify.annotations.NullMarked;
