/**
 * This package holds the tree that every language is read into, the rules in which the languages differ, and faults in
 * code.
 */
@NullMarked
package hitboxlab.lang.syntax;

import org.jspecify.annotations.NullMarked;
