package hitboxlab.code.run;

import hitboxlab.code.syntax.Program;
import hitboxlab.code.syntax.Routine;
import java.util.Optional;

/** All that is the same in every run of one test. The library is the one whose rectangles the paste evidently uses. */
public record Plan(Program program, Routine entry, Outside world, Definitions definitions, Optional<Library> library) {
    /** A parameter that is taken apart has no name, so it gets one from its place. */
    public Outside parameter(int index) {
        String name = entry.parameters().get(index).name();
        return world.child(name.isEmpty() ? "arg" + (index + 1) : name);
    }

    public Outside self() {
        return world.child(Outside.THIS);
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
