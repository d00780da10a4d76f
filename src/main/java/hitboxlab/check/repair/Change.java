package hitboxlab.check.repair;

import hitboxlab.lang.syntax.Edit;
import hitboxlab.lang.syntax.Statement;

/** A change is a small edit to try, inside one statement. */
public record Change(Statement statement, Edit edit, Slip slip) {
    /** Doubling one side of a comparison mends what halving the other does, but hides that a half was forgotten. */
    boolean doubles() {
        return edit.text().endsWith(" * 2");
    }
}
