package hitboxlab.mycode.model;

import hitboxlab.lab.model.BorrowedTest;
import hitboxlab.text.Message;
import java.util.Optional;

/** One of the tools of My Code. */
public interface Tool {
    /** The settings and the names of components know the tool by this word. */
    String name();

    Message title();

    /** A narrow window shows this title on the tool's button. */
    default Message shortTitle() {
        return title();
    }

    /** The tool is chosen with Ctrl and this digit. */
    int digit();

    /** Is called whenever the tool is chosen. */
    default void open() {}

    /** Returns the hit test that Play with it would run now, if the tool has one that can run. */
    default Optional<BorrowedTest> testToPlay() {
        return Optional.empty();
    }
}
