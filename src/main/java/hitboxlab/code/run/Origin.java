package hitboxlab.code.run;

import hitboxlab.code.syntax.PastedType;
import org.jspecify.annotations.Nullable;

/**
 * Where a supplied object came from. Its fields are asked of the {@link Supply} when they are first used, and are then
 * its own, so it can be changed, copied and kept like any other object.
 *
 * @param item its place in a list, or -1
 * @param isLibrarys whether it is a rectangle of the paste's library, and not an object of the learner's
 * @param centered whether its x and y are its center
 */
public record Origin(Outside path, int item, boolean isLibrarys, boolean centered, boolean yUp) {
    public static Origin plain(Outside path, int item) {
        return new Origin(path, item, false, false, false);
    }

    /** An object that has all the usual names of a rectangle. */
    public Value rectangle(@Nullable PastedType type) {
        return new Value.Fields(type, Value.Fields.Shape.RECTANGLE, this);
    }

    public Value vector(@Nullable PastedType type, Value x, Value y) {
        Value.Fields vector = new Value.Fields(type, Value.Fields.Shape.VECTOR, this);
        vector.fields.put("x", x);
        vector.fields.put("y", y);
        return vector;
    }

    /** Null for a value that the code made. */
    public static @Nullable Origin of(@Nullable Value value) {
        return value instanceof Value.Fields object ? object.origin : null;
    }
}
