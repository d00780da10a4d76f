package hitboxlab.check;

import hitboxlab.lang.parse.Parser;
import hitboxlab.lang.syntax.FaultException;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import java.util.List;

/** What differs between checking a hit test and checking a mover. C is the code once it has been read. */
interface Judge<C> {
    /** Halts if the paste cannot run, or holds nothing that can be judged. */
    C read(Program program, Choices choices);

    /** For one text as two languages would run it. */
    boolean answerAlike(C one, C other);

    /** Whether a repair that gives this code may be offered. */
    boolean isRight(C code);

    /** Halts if the trials show that it cannot be judged after all. */
    Report judge(C code);

    /** The functions that the learner may choose between. */
    List<Routine> functionsIn(Program program);

    default boolean passes(String source, Choices choices) {
        try {
            return isRight(read(Parser.parse(source, choices.language().orElseThrow()), choices));
        } catch (FaultException halt) {
            return false;
        }
    }
}
