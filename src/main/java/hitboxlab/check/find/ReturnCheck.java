package hitboxlab.check.find;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Edit;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.FaultException;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.text.BadInput;
import java.util.List;
import java.util.Optional;

/**
 * This pass finds what a compiler says of a function's returns before it runs: that one is missing, or that code
 * follows one.
 */
public final class ReturnCheck {
    private ReturnCheck() {}

    public static void check(Routine routine, Program program) {
        refuseEndless(routine);
        CodeLanguage language = program.language();
        boolean promises = !routine.returns().isInferred() && !routine.returns().isVoid();
        boolean checked = language.isCompiled()
                && (language != CodeLanguage.TYPESCRIPT || routine.returns().isTruth());
        if (!checked || Statement.flatten(routine.body()).stream().anyMatch(Statement.Broken.class::isInstance)) {
            return;
        }
        if (language.isJava()) {
            refuseUnreachable(routine.body());
            for (Statement statement : Statement.flatten(routine.body())) {
                if (statement instanceof Statement.If branch) {
                    refuseUnreachable(branch.then());
                    refuseUnreachable(branch.otherwise());
                } else if (statement instanceof Statement.Block) {
                    refuseUnreachable(statement.inner());
                }
            }
        }
        if (canRunOut(routine.body()) && promises && !routine.name().equals("main")) {
            throw missing(routine, program);
        }
        for (Statement statement : Statement.flatten(routine.body())) {
            boolean fromVoid = routine.returns().isVoid()
                    && language != CodeLanguage.C
                    && statement.expression() != null
                    && statement.range().start()
                            < statement.expression().range().start()
                    && !(statement.expression() instanceof Expression.Call);
            if (statement instanceof Statement.Return
                    && (fromVoid || (promises && statement.expression() == null && language != CodeLanguage.C))) {
                throw statement
                        .range()
                        .rejected(
                                "code.return-type",
                                BadInput.quote(routine.returns().name()));
            } else if (language.isStrict() && statement instanceof Statement.Do && hasNoEffect(statement)) {
                throw statement
                        .range()
                        .rejected("code.not-statement")
                        .mendedBy(Edit.inserting(statement.range().start(), "return "));
            }
        }
    }

    private static boolean hasNoEffect(Statement statement) {
        Expression expression = statement.expression();
        return !(expression instanceof Expression.Assign
                || expression instanceof Expression.Call
                || expression instanceof Expression.New);
    }

    /** Compilers name the closing brace. A last line that only lacks its "return" is the better place. */
    private static FaultException missing(Routine routine, Program program) {
        List<Statement> all = Statement.flatten(routine.body());
        Optional<Statement> lost = all.stream()
                .filter(statement -> statement instanceof Statement.Do && hasNoEffect(statement))
                .findFirst();
        if (lost.isPresent()) {
            return lost.get()
                    .range()
                    .rejected("code.not-statement")
                    .mendedBy(Edit.inserting(lost.get().range().start(), "return "));
        }
        int end = routine.range().end();
        int column = end - 1 - program.source().lastIndexOf('\n', end - 1);
        int line = routine.range().lastLine();
        FaultException stopped = new SourceRange(end - 1, end, line, column, line).rejected("code.no-return");
        boolean braces = !program.language().indents() && routine.returns().isTruth();
        return braces ? stopped.mendedBy(Edit.inserting(end - 1, "return false; ")) : stopped;
    }

    /** It counts how many statements of a block can be reached. */
    static int reachable(List<Statement> block) {
        int count = 0;
        while (count < block.size() && (count == 0 || mayGoOn(block.get(count - 1)))) {
            count++;
        }
        return count;
    }

    public static boolean canRunOut(List<Statement> block) {
        return block.stream().allMatch(statement -> canRunOut(statement));
    }

    private static void refuseUnreachable(List<Statement> block) {
        int reachable = reachable(block);
        if (reachable < block.size()) {
            throw block.get(reachable).range().rejected("code.unreachable");
        }
    }

    private static boolean canRunOut(Statement statement) {
        if (statement instanceof Statement.If branch) {
            return canRunOut(branch.then()) || canRunOut(branch.otherwise());
        } else if (statement instanceof Statement.While loop && loop.expression() instanceof Expression.Truth) {
            return Statement.flatten(loop.body()).stream().anyMatch(Statement.Break.class::isInstance);
        } else if (statement instanceof Statement.Block) {
            return canRunOut(statement.inner());
        } else if (statement instanceof Statement.Unread unread) {
            return !unread.words().contains("return");
        }
        return !(statement instanceof Statement.Return || statement instanceof Statement.Throw);
    }

    /** A switch that returns is given the benefit of the doubt both ways. */
    private static boolean mayGoOn(Statement statement) {
        return canRunOut(statement)
                || Statement.flatten(List.of(statement)).stream().anyMatch(Statement.Unread.class::isInstance);
    }

    static boolean hasAWayOut(Statement.While loop) {
        return Statement.flatten(loop.inner()).stream()
                .anyMatch(statement -> statement instanceof Statement.Break
                        || statement instanceof Statement.Return
                        || statement instanceof Statement.Throw
                        || statement instanceof Statement.Unread
                        || statement instanceof Statement.Broken);
    }

    private static void refuseEndless(Routine routine) {
        for (Statement statement : routine.body()) {
            if (statement instanceof Statement.While loop
                    && loop.expression() instanceof Expression.Truth truth
                    && truth.holds()
                    && !hasAWayOut(loop)) {
                throw loop.range().rejected("code.endless");
            }
        }
    }
}
