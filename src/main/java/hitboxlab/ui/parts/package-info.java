/** Components and commands that views are assembled from. */
@NullMarked
package hitboxlab.ui.parts;

import org.jspecify.annotations.NullMarked;
