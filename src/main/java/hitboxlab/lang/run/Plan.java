package hitboxlab.lang.run;

import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import java.util.Optional;

/** All that is the same in every run of one test. The library is the one whose rectangles the paste evidently uses. */
public record Plan(Program program, Routine entry, External world, Definitions definitions, Optional<Library> library) {
    /** A parameter that is taken apart has no name, so it gets one from its place. */
    public External parameter(int index) {
        String name = entry.parameters().get(index).name();
        return world.child(name.isEmpty() ? "arg" + (index + 1) : name);
    }

    public External self() {
        return world.child(External.THIS);
    }

    boolean uses(Library wanted) {
        return library.equals(Optional.of(wanted));
    }

    /** Whether its library's rectangles do. An FRect of pygame or SDL does not. */
    public boolean holdsWholeNumbers() {
        return library.filter(Library::holdsWholeNumbers).isPresent()
                && !program.withoutComments().contains("FRect");
    }
}
