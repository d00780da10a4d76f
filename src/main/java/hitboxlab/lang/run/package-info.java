/**
 * This package turns a tree into a trace. A paste is never run as code, only walked as a tree, by the rules of its
 * language.
 */
@NullMarked
package hitboxlab.lang.run;

import org.jspecify.annotations.NullMarked;
