package hitboxlab.lang.run;

import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import java.util.function.Function;

/** A plan holds all that is the same in every run of one function. Each run gets a host of its own. */
public record Plan(Program program, Routine entry, External world, Definitions definitions, Function<Run, Host> host) {
    /** A listing that ships with the program is bare statements, and needs no definitions and no host. */
    public static Plan of(Program program) {
        return new Plan(program, program.topLevel(), External.world(), Definitions.NONE, run -> Host.NONE);
    }

    /** A parameter that is taken apart has no name, so it gets one from its place. */
    public External parameter(int index) {
        String name = entry.parameters().get(index).name();
        return world.child(name.isEmpty() ? "arg" + (index + 1) : name);
    }

    public External self() {
        return world.child(External.THIS);
    }
}
