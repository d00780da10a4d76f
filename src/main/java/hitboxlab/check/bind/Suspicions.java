package hitboxlab.check.bind;

import hitboxlab.check.find.ReturnCheck;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Patterns;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.Scopes;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Suspicions are likely slips that a counterexample does not point to, or that go wrong only outside one call on one
 * pair.
 */
record Suspicions(Reading reading, DryRun dryRun) {
    List<Message> all() {
        return Stream.of(truthyMiss(), firstItemOnly(), neverReset(), neverSet(), outOfReach(), chained())
                .flatMap(Optional::stream)
                .toList();
    }

    /** A caller that writes "if (test(a, b))" would take it for a hit. */
    private Optional<Message> truthyMiss() {
        String miss = reading.answer().miss();
        boolean truthy = miss.startsWith("\"")
                ? miss.length() > 2
                : miss.equals("0") && reading.program().language() == CodeLanguage.LUA;
        return truthy ? Optional.of(Message.of("suspect.truthy", miss)) : Optional.empty();
    }

    private Optional<Message> firstItemOnly() {
        return Statement.flatten(reading.entry().body()).stream()
                .filter(loop -> loop instanceof Statement.ForEach || loop instanceof Statement.While)
                .filter(loop -> !ReturnCheck.canRunOut(loop.inner()))
                .filter(loop ->
                        Statement.flatten(loop.inner()).stream().noneMatch(Statement.Continue.class::isInstance))
                .findFirst()
                .map(loop -> Message.of("suspect.first-item", loop.line()));
    }

    private Optional<Message> neverReset() {
        Routine entry = reading.entry();
        List<Statement> all = Statement.flatten(entry.body());
        return entry.setters().keySet().stream()
                .filter(name -> !entry.isTopLevel()
                        && !entry.declares(name, reading.program().language()))
                .filter(name -> all.stream()
                        .anyMatch(statement -> statement instanceof Statement.Return
                                && statement.expression() instanceof Expression.Name answer
                                && answer.name().equals(name)))
                .filter(name -> all.stream()
                        .filter(statement -> Patterns.namesSetBy(statement).contains(name))
                        .allMatch(statement ->
                                Patterns.valueOf(statement) instanceof Expression.Truth truth && truth.holds()))
                .findFirst()
                .map(name -> Message.of("suspect.never-reset", BadInput.quote(name)));
    }

    /** The trials give a helper the test's own rectangle under that name, which only a global would do. */
    private Optional<Message> outOfReach() {
        return Scopes.strayNames(reading.program(), List.copyOf(dryRun.entered)).stream()
                .filter(name ->
                        reading.entry().declares(name.name(), reading.program().language()))
                .findFirst()
                .map(name -> Message.of(
                        "suspect.out-of-reach",
                        BadInput.quote(name.name()),
                        name.range().line()));
    }

    /** Only in Python does it mean what it does in mathematics. With two of them there is no repair to say so. */
    private Optional<Message> chained() {
        return dryRun.entered.stream()
                .filter(any -> reading.program().language() != CodeLanguage.PYTHON)
                .flatMap(routine -> Statement.expressionsIn(routine.body()).stream())
                .filter(part -> part instanceof Expression.Chain chain
                        && chain.links().size() > 1
                        && chain.links().stream()
                                .allMatch(link -> link.operator().orders()))
                .findFirst()
                .map(chain -> Message.of("suspect.chained", chain.range().line()));
    }

    private Optional<Message> neverSet() {
        return dryRun.seen.keySet().stream()
                .filter(dryRun.definitions::isNeverSet)
                .findFirst()
                .map(field -> Message.of("suspect.never-set", BadInput.quote(field.name())));
    }
}
