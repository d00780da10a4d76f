package hitboxlab.lang.run;

import org.jspecify.annotations.Nullable;

/**
 * An origin is what is known of an object that the program has made and handed to the code.
 *
 * @param item its place in a list, or -1
 * @param isHosts whether its type is one of the host's, and not one of the learner's
 */
public record Origin(int item, boolean isHosts) {
    /** It is null for a value that the code made. */
    public static @Nullable Origin of(@Nullable Value value) {
        return value instanceof Value.Fields object ? object.origin : null;
    }
}
