/** The running program apart from its window: preferences, saved state, open documents and file work. */
@NullMarked
package hitboxlab.shell.model;

import org.jspecify.annotations.NullMarked;
