/** What a lesson is made of: pages, beats and questions. A page gives a scene and never an answer. */
@NullMarked
package hitboxlab.lesson.course;

import org.jspecify.annotations.NullMarked;
