/** Stateless painters: plain values in, a picture out. Lengths are in unscaled pixels. */
@NullMarked
package hitboxlab.draw;

import org.jspecify.annotations.NullMarked;
