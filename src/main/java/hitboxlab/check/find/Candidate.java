package hitboxlab.check.find;

import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.Statement;
import java.util.List;

/**
 * A candidate is something in a paste that may be the hit test, as a routine that can be run. Where it is only a
 * condition, the routine is put together from the statements that the condition needs, and the home is the function
 * around it.
 */
public record Candidate(Routine routine, Routine home, Extent extent, List<Statement> samples) {
    public enum Extent {
        WHOLE,
        /** A hit is when the condition holds, or when a guard lets the code go on. */
        CONDITION,
        /** A hit is when the "else" runs. Nothing says so, so it is believed only if that is right. */
        ELSE
    }
}
