/** Text that comes from outside the program or is stored there. */
@NullMarked
package hitboxlab.files;

import org.jspecify.annotations.NullMarked;
