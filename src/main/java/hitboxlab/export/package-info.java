/** Pictures of a scene, as PNG or SVG. */
@NullMarked
package hitboxlab.export;

import org.jspecify.annotations.NullMarked;
