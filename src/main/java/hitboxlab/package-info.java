/** The entry point. Imports run one way through the packages; docs/architecture.md has the order. */
@NullMarked
package hitboxlab;

import org.jspecify.annotations.NullMarked;
