/** The command line. */
@NullMarked
package hitboxlab.cli;

import org.jspecify.annotations.NullMarked;
