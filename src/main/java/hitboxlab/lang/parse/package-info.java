/** This package turns text into a tree, with a lexer and a small parser for each family of languages. */
@NullMarked
package hitboxlab.lang.parse;

import org.jspecify.annotations.NullMarked;
