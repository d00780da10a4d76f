/** What the program keeps between runs by itself: settings and drafts. */
@NullMarked
package hitboxlab.files.storage;

import org.jspecify.annotations.NullMarked;
