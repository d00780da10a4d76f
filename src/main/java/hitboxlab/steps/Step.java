package hitboxlab.steps;

import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.text.Message;

/**
 * One statement or comparison, one time that it ran, as it is shown. Movers and games have
 * a list of them for each frame.
 *
 * @param working the code with its numbers, and what it gives
 * @param margin what stands beside its line
 * @param fired whether it found a hit or answered one
 * @param picture what is drawn for it
 */
public record Step<T>(
        SourceRange range,
        Message working,
        Message margin,
        Message sentence,
        boolean beginsARound,
        boolean fired,
        T picture) {
    public int line() {
        return range.line();
    }

    public boolean covers(int line) {
        return range.line() <= line && line <= range.lastLine();
    }

    public <U> Step<U> with(U other) {
        return new Step<>(range, working, margin, sentence, beginsARound, fired, other);
    }
}
