/** Holds My Code's tools and the learner's drafts. */
@NullMarked
package hitboxlab.mycode.model;

import org.jspecify.annotations.NullMarked;
