/** The scene file, which also names a test and a kind of number. */
@NullMarked
package hitboxlab.lab.file;

import org.jspecify.annotations.NullMarked;
