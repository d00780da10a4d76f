package hitboxlab.mycode.model;

import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.steps.CodeSpan;
import hitboxlab.steps.StepCursor;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Where a checked function is first shown: at its fault, or else at a place that it gets wrong, or else at its start. */
final class OpeningStep {
    private OpeningStep() {}

    static StepCursor of(StepCursor start, Optional<CodeSpan> fault) {
        String source = start.listing().source();
        return fault.flatMap(span ->
                        first(start, step -> holds(step.range(), span, source)).or(() -> start.onLine(span.line())))
                .or(() -> first(start, step -> step.listing().strays(step.number())))
                .orElse(start);
    }

    private static boolean holds(SourceRange range, CodeSpan fault, String source) {
        return CodeSpan.of(source, range.start(), range.end()).contains(fault);
    }

    /** A comparison comes before its statement, so this is the narrowest step. */
    private static Optional<StepCursor> first(StepCursor start, Predicate<StepCursor> wanted) {
        return IntStream.rangeClosed(1, start.count())
                .mapToObj(start::at)
                .filter(wanted)
                .findFirst();
    }
}
