/** The painters of a lab's stage, plots, verdict and code. */
@NullMarked
package hitboxlab.lab.paint;

import org.jspecify.annotations.NullMarked;
