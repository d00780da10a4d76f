/** The Swing components that show a lab and pass the mouse and the keys to it. */
@NullMarked
package hitboxlab.lab.view;

import org.jspecify.annotations.NullMarked;
