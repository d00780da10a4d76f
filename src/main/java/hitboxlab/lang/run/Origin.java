package hitboxlab.lang.run;

import org.jspecify.annotations.Nullable;

/**
 * What is known of an object that the program has made and handed to the code.
 *
 * @param item its place in a list, or -1
 * @param isLibrarys whether it is a rectangle of the paste's library, and not an object of the learner's
 * @param centered whether its x and y are its center
 */
public record Origin(int item, boolean isLibrarys, boolean centered, boolean yUp) {
    /** Null for a value that the code made. */
    public static @Nullable Origin of(@Nullable Value value) {
        return value instanceof Value.Fields object ? object.origin : null;
    }
}
