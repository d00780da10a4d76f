/** The window, its menus and its keys. Swing is used here and below, nowhere else. */
@NullMarked
package hitboxlab.ui;

import org.jspecify.annotations.NullMarked;
