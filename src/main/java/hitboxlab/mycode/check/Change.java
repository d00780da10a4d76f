package hitboxlab.mycode.check;

import static java.util.Objects.requireNonNull;

import hitboxlab.code.parse.Parser;
import hitboxlab.code.syntax.Edit;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Halt;
import hitboxlab.code.syntax.Program;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.Statement;
import java.util.Optional;

/** A small edit to try, inside one statement. */
record Change(Statement statement, Edit edit, Slip slip) {
    /** Doubling one side of a comparison mends what halving the other does, but hides that a half was forgotten. */
    boolean doubles() {
        return edit.text().endsWith(" * 2");
    }

    /** The statement's expression after the edit. Empty if that is no expression. */
    Optional<Expression> parse(Program program) {
        SourceRange whole = requireNonNull(statement.expression()).range();
        if (edit.start() < whole.start() || edit.end() > whole.end()) {
            return Optional.empty();
        }
        String source = program.source();
        String text =
                source.substring(whole.start(), edit.start()) + edit.text() + source.substring(edit.end(), whole.end());
        try {
            return Optional.of(Parser.parseExpression(text, program.language()));
        } catch (Halt halt) {
            return Optional.empty();
        }
    }
}
