package hitboxlab.check.repair;

import static java.util.Objects.requireNonNull;

import hitboxlab.lang.parse.Parser;
import hitboxlab.lang.syntax.Edit;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.FaultException;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;
import java.util.Optional;

/** A change is a small edit to try, inside one statement. */
public record Change(Statement statement, Edit edit, Slip slip) {
    /** Doubling one side of a comparison mends what halving the other does, but hides that a half was forgotten. */
    boolean doubles() {
        return edit.text().endsWith(" * 2");
    }

    /** It gives the statement's expression after the edit. It is empty if that is no expression. */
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
        } catch (FaultException stopped) {
            return Optional.empty();
        }
    }
}
