package hitboxlab.code.syntax;

/** Where in a paste its variables can be seen. */
public final class Scopes {
    private Scopes() {}

    /** Whether the paste has this name only as another function's variable, which the code at this place cannot see. */
    public static boolean isOnlyElsewhere(Program program, String name, SourceRange place) {
        boolean shared = program.top().stream()
                        .anyMatch(statement -> Patterns.namesSetBy(statement).contains(name))
                || program.types().values().stream()
                        .anyMatch(type -> type.fields().containsKey(name));
        return !shared
                && program.routines().stream().anyMatch(routine -> owns(routine, name, program.language()))
                && program.routines().stream()
                        .noneMatch(
                                routine -> routine.range().contains(place) && owns(routine, name, program.language()));
    }

    private static boolean owns(Routine routine, String name, CodeLanguage language) {
        return routine.declares(name, language)
                || routine.setters().get(name) instanceof Statement.ForEach
                || routine.parameters().stream()
                        .flatMap(parameter -> Patterns.namesIn(parameter.pattern()).stream())
                        .anyMatch(part -> part.name().equals(name));
    }
}
