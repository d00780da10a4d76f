/** Code as it is shown and stepped through: its lines, its steps, and what each step means in the picture. */
@NullMarked
package hitboxlab.steps;

import org.jspecify.annotations.NullMarked;
