package hitboxlab.code;

import hitboxlab.text.BadInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A parsed paste: the function to run, its helpers, and what stands outside them. */
record Program(
        Routine entry,
        Map<String, Routine> helpers,
        List<Statement> globals,
        Inputs inputs,
        boolean python,
        boolean truncates,
        boolean wholeNumbers,
        @Nullable NumberKind fieldType) {
    private static final List<String> TELLING_NAMES = List.of("colli", "hit", "intersect", "overlap", "aabb", "touch");

    static Program parse(String source, boolean python) {
        Tokens in = new Tokens(source, python);
        Parser parser = new Parser(in);
        List<Statement> top = parser.all();
        Map<String, Routine> routines = new LinkedHashMap<>();
        for (Routine routine : parser.definitions.routines) {
            if (routines.put(routine.name(), routine) != null) {
                throw routine.span().refusal("code.twice", BadInput.quote(routine.name()));
            }
        }
        if (top.isEmpty() && routines.isEmpty()) {
            throw in.peek().span().refusal("code.empty");
        }
        boolean bare = routines.isEmpty() || top.stream().anyMatch(statement -> statement.target == null);
        Routine outside =
                new Routine("", top.isEmpty() ? in.peek().span() : top.get(0).span, List.of(), top, null, false);
        Calls.check(outside, routines);
        Routine entry = bare
                ? new Routine("", outside.span(), List.of(), withImplicitReturn(top), null, false)
                : choose(routines);
        if (Statement.flatten(entry.body()).stream()
                .noneMatch(statement -> statement.kind() == Statement.Kind.RETURN)) {
            throw entry.span().refusal("code.no-return");
        }
        routines.values().remove(entry);
        boolean wholeParameters = Stream.concat(Stream.of(entry), routines.values().stream())
                .flatMap(routine -> routine.parameters().stream())
                .anyMatch(parameter ->
                        parameter.type() != null && parameter.type().isWhole());
        NumberKind fieldType = in.fieldType == null && in.needsWholeNumbers ? NumberKind.INT : in.fieldType;
        return new Program(
                entry,
                routines,
                bare ? List.of() : top,
                bare ? Inputs.ofFreeNames(entry, routines.keySet()) : Inputs.ofParameters(entry),
                python,
                !python && (in.sawDeclaredType || !in.sawScript),
                (fieldType != null && fieldType.isWhole()) || wholeParameters,
                fieldType);
    }

    /** Code with no return answers with its last expression, the condition of its last if, or its last assignment. */
    private static List<Statement> withImplicitReturn(List<Statement> top) {
        Statement last = top.get(top.size() - 1);
        if (last.kind() != Statement.Kind.DO
                && Statement.flatten(top).stream().anyMatch(statement -> statement.kind() == Statement.Kind.RETURN)) {
            return top;
        }
        List<Statement> body = new ArrayList<>(top.subList(0, top.size() - 1));
        Optional<Expression> flag = Statement.flatten(last.body).stream()
                .filter(inner -> inner.expression instanceof Expression.Constant)
                .flatMap(inner -> Stream.ofNullable(inner.target))
                .findFirst();
        if (flag.isPresent()) {
            // "if (...) hit = true": a flag that no branch set counts as false.
            body.add(
                    0,
                    Statement.storing(
                            Statement.Kind.DECLARE,
                            flag.get(),
                            null,
                            new Expression.Constant(
                                    new Value.Nothing(), flag.get().span())));
            body.add(last);
        }
        body.add(Statement.of(
                Statement.Kind.RETURN, flag.map(Expression::span).orElse(last.span), flag.orElse(condition(last))));
        return body;
    }

    /** The function that no other calls; of several, one that is named like a collision test. */
    private static Routine choose(Map<String, Routine> routines) {
        Set<String> called = new HashSet<>();
        routines.values()
                .forEach(
                        routine -> called.addAll(Calls.madeBy(routine, routines).keySet()));
        return routines.values().stream()
                .filter(routine -> !routine.nested())
                .min(Comparator.comparing((Routine routine) -> called.contains(routine.name()))
                        .thenComparing(routine ->
                                TELLING_NAMES.stream().noneMatch(routine.name().toLowerCase(Locale.ROOT)::contains))
                        .thenComparing(routine -> routine.required().size() < 2))
                .orElseThrow();
    }

    /** An if that holds nothing but another if asks for both conditions. */
    private static Expression condition(Statement statement) {
        if (statement.body.size() != 1 || statement.body.get(0).kind() != Statement.Kind.IF) {
            return statement.expression;
        }
        Expression inner = condition(statement.body.get(0));
        SourceRange span = statement.span.through(inner.span());
        return new Expression.Chain(
                List.of(statement.expression, inner),
                List.of(new Expression.Link(Operator.AND, new Token("&&", span, false))),
                span);
    }
}
