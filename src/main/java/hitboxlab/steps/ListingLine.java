package hitboxlab.steps;

import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** One line of a listing as it is shown, with what stands beside it. */
public record ListingLine(String code, Message value, State state) {
    public static final Message NO_VALUE = Message.of("verbatim", "");

    public enum State {
        PLAIN,
        CURRENT,
        /** The bare return that the run ended on, or a game's line that has fired. */
        LIT,
        /** The return that runs, while no line is singled out. */
        RETURNS,
        SKIPPED,
        CURRENT_BUT_SKIPPED
    }

    /** Lines count from 1. */
    public static List<ListingLine> allOf(
            List<String> code,
            Map<Integer, Message> margins,
            Optional<SourceRange> current,
            IntPredicate isLit,
            IntPredicate isSkipped) {
        List<ListingLine> lines = new ArrayList<>();
        for (int line = 1; line <= code.size(); line++) {
            State state = isSkipped.test(line) ? State.SKIPPED : isLit.test(line) ? State.LIT : State.PLAIN;
            if (current.isPresent()
                    && current.get().line() <= line
                    && line <= current.get().lastLine()) {
                state = state == State.SKIPPED ? State.CURRENT_BUT_SKIPPED : State.CURRENT;
            }
            lines.add(new ListingLine(code.get(line - 1), margins.getOrDefault(line, NO_VALUE), state));
        }
        return lines;
    }

    public boolean isCurrent() {
        return state == State.CURRENT || state == State.CURRENT_BUT_SKIPPED;
    }

    public boolean isSkipped() {
        return state == State.SKIPPED || state == State.CURRENT_BUT_SKIPPED;
    }
}
