package hitboxlab.lang.syntax;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** This class knows where in a paste its variables can be seen. */
public final class Scopes {
    private Scopes() {}

    /**
     * It tells whether the paste has this name only as another function's variable, which the code at this place cannot
     * see.
     */
    public static boolean isOnlyElsewhere(Program program, String name, SourceRange place) {
        boolean shared = program.top().stream()
                        .anyMatch(statement -> Patterns.namesSetBy(statement).contains(name))
                || program.types().values().stream()
                        .anyMatch(type -> type.fields().containsKey(name));
        return !shared
                && !isOfAComprehension(program, name, place)
                && program.routines().stream().anyMatch(routine -> owns(routine, name, program.language()))
                && program.routines().stream()
                        .noneMatch(
                                routine -> routine.range().contains(place) && owns(routine, name, program.language()));
    }

    /**
     * It lists the first use of each such name in these functions. Either the rest of the program has a global of that
     * name, or it is a slip. Where "this" may be left out, only objects count, since a bare x is most likely a field.
     */
    public static List<Expression.Name> strayNames(Program program, List<Routine> routines) {
        Map<String, Expression.Name> first = new LinkedHashMap<>();
        for (Routine routine : routines) {
            for (Expression part : Statement.expressionsIn(routine.body())) {
                boolean counts =
                        part instanceof Expression.Member || !program.language().hasImplicitThis();
                Expression used = part instanceof Expression.Member member ? member.owner() : part;
                if (counts
                        && used instanceof Expression.Name name
                        && program.routinesNamed(name.name()).isEmpty()
                        && isOnlyElsewhere(program, name.name(), name.range())) {
                    first.putIfAbsent(name.name(), name);
                }
            }
        }
        return List.copyOf(first.values());
    }

    private static boolean isOfAComprehension(Program program, String name, SourceRange place) {
        return program.routines().stream()
                .filter(routine -> routine.range().contains(place))
                .flatMap(routine -> Statement.expressionsIn(routine.body()).stream())
                .anyMatch(part -> part instanceof Expression.Comprehension loop
                        && loop.range().contains(place)
                        && Patterns.namesIn(loop.target()).stream()
                                .anyMatch(own -> own.name().equals(name)));
    }

    private static boolean owns(Routine routine, String name, CodeLanguage language) {
        return routine.declares(name, language)
                || routine.setters().get(name) instanceof Statement.ForEach
                || routine.parameters().stream()
                        .flatMap(parameter -> Patterns.namesIn(parameter.pattern()).stream())
                        .anyMatch(part -> part.name().equals(name));
    }
}
