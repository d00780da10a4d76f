package hitboxlab.code.run;

import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.TypeName;

/** Gives the first value of each name and field that a function takes from the game around it. */
public interface Supply {
    /** The field itself if there is no value to give. The item is the place of its object in a list, or -1. */
    Value first(Outside field, TypeName type, int item);

    /** For a field that was given no value, but which the code now uses. */
    Value need(Outside thing, Inputs.Use use, SourceRange at);

    /** The code asks an object for a field or a method. */
    default void uses(Outside member, SourceRange at) {}

    default void writes(Outside field) {}
}
