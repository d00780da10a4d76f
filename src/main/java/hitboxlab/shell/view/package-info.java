/** The window around the views: its menus, keys and dialogs. */
@NullMarked
package hitboxlab.shell.view;

import org.jspecify.annotations.NullMarked;
