/** Turns a folder of handed-in work into one table. */
@NullMarked
package hitboxlab.shell.marks;

import org.jspecify.annotations.NullMarked;
