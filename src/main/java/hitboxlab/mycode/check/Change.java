package hitboxlab.mycode.check;

import hitboxlab.code.syntax.Edit;
import hitboxlab.code.syntax.Statement;

/** A small edit to try, inside one statement. */
record Change(Statement statement, Edit edit, Slip slip) {
    /** Doubling one side of a comparison mends what halving the other does, but hides that a half was forgotten. */
    boolean doubles() {
        return edit.text().endsWith(" * 2");
    }
}
