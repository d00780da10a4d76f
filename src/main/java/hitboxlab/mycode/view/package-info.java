/** Shows each tool of My Code. */
@NullMarked
package hitboxlab.mycode.view;

import org.jspecify.annotations.NullMarked;
