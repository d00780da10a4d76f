package hitboxlab.app;

import hitboxlab.geometry.Rect;
import org.jspecify.annotations.Nullable;

/** What the command line asked for. Null means that it did not say. */
public record Launch(
        @Nullable Rect r1, @Nullable Rect r2, @Nullable Theme theme) {
    public static final Launch PLAIN = new Launch(null, null, null);
}
