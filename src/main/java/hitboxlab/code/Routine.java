package hitboxlab.code;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A function of the paste. A nested one sees its caller's variables. */
record Routine(
        String name,
        SourceRange span,
        List<Parameter> parameters,
        List<Statement> body,
        @Nullable NumberKind returns,
        boolean nested) {
    record Parameter(
            Expression pattern,
            @Nullable NumberKind type,
            @Nullable Expression fallback) {}

    List<Parameter> required() {
        return parameters.stream()
                .filter(parameter -> parameter.fallback == null)
                .toList();
    }

    /** Every expression in it, at any depth, in reading order. */
    List<Expression> expressions() {
        List<Expression> all = new ArrayList<>();
        for (Statement statement : Statement.flatten(body)) {
            if (statement.target != null) {
                statement.target.forEach(all::add);
            }
            statement.expression.forEach(all::add);
        }
        parameters.stream()
                .flatMap(parameter -> Stream.ofNullable(parameter.fallback))
                .forEach(fallback -> fallback.forEach(all::add));
        return all;
    }
}
