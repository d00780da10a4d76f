/** The My Code view. */
@NullMarked
package hitboxlab.ui.mycode;

import org.jspecify.annotations.NullMarked;
