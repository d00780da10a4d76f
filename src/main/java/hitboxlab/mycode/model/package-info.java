/** My Code's three tools, the learner's draft, the search for a counterexample, and the engines. */
@NullMarked
package hitboxlab.mycode.model;

import org.jspecify.annotations.NullMarked;
