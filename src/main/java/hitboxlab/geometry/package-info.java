/** Exact rectangle arithmetic: the truth that everything else is tested against. */
@NullMarked
package hitboxlab.geometry;

import org.jspecify.annotations.NullMarked;
