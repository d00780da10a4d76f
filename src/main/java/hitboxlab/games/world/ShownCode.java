package hitboxlab.games.world;

import hitboxlab.geometry.Which;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Map;

/** The listing that stands beside a game. Lines count from 1. */
public interface ShownCode {
    List<String> lines(String testName);

    /** The words that get r1's color, or r2's. */
    Map<String, Which> owners();

    /** Whether a line is to be called skipped in a frame in which it did not run. */
    boolean hasStepOn(int line);

    /** The line to keep in view while none has fired. */
    int keyLine();

    /** What to say of it while no step is shown. */
    Message advice();
}
