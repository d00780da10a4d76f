/** What the whole program shares: the preferences and the labs. */
@NullMarked
package hitboxlab.app;

import org.jspecify.annotations.NullMarked;
