/** Lessons as text files. docs/lesson-files.md has the format. */
@NullMarked
package hitboxlab.lesson.file;

import org.jspecify.annotations.NullMarked;
