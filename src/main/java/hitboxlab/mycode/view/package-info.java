/** The My Code view. */
@NullMarked
package hitboxlab.mycode.view;

import org.jspecify.annotations.NullMarked;
