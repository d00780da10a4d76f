/** Why a game gets it wrong: what real engines answer, known mistakes, and the search for a counterexample. */
@NullMarked
package hitboxlab.diagnosis;

import org.jspecify.annotations.NullMarked;
