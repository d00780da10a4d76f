package hitboxlab.mycode.model;

import hitboxlab.lab.model.CodeSpan;
import hitboxlab.lab.model.StepCursor;
import hitboxlab.lang.syntax.SourceRange;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Where a checked function is first shown: at its fault, or else at a place that it gets wrong, or else at its start. */
final class OpeningStep {
    private OpeningStep() {}

    static StepCursor of(StepCursor start, Optional<CodeSpan> fault) {
        String source = start.listing().reading().program().source();
        return fault.flatMap(span ->
                        first(start, step -> holds(step.range(), span, source)).or(() -> start.onLine(span.line())))
                .or(() -> first(
                        start,
                        step -> step.meaning().stream()
                                .flatMap(meaning -> meaning.terms().stream())
                                .anyMatch(term -> !term.isExact())))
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
