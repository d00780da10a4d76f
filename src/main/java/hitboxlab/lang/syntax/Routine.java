package hitboxlab.lang.syntax;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A routine is a function, method, getter or constructor. The owner is the name of its class, or empty. The setters
 * are, for each variable, the first statement of the body that declares it or assigns to it.
 */
public record Routine(
        String name,
        String owner,
        Form form,
        List<Parameter> parameters,
        TypeName returns,
        List<Statement> body,
        SourceRange range,
        Map<String, Statement> setters) {
    public enum Form {
        FUNCTION,
        /** It has a "this". Python's and Lua's "self" is not among the parameters. */
        METHOD,
        GETTER,
        CONSTRUCTOR
    }

    /** The name under which a property's setter is kept. It is a method with one parameter. */
    public static String setterOf(String property) {
        return "set " + property;
    }

    public record Parameter(
            Expression pattern, TypeName type, @Nullable Expression fallback, boolean takesRest) {
        public static Parameter of(Expression pattern, TypeName type) {
            return new Parameter(pattern, type, null, false);
        }

        /** It is empty if it is taken apart as it is passed. */
        public String name() {
            return pattern instanceof Expression.Name name ? name.name() : "";
        }
    }

    public Routine(
            String name,
            String owner,
            Form form,
            List<Parameter> parameters,
            TypeName returns,
            List<Statement> body,
            SourceRange range) {
        this(name, owner, form, parameters, returns, body, range, settersIn(body));
    }

    private static Map<String, Statement> settersIn(List<Statement> body) {
        Map<String, Statement> setters = new LinkedHashMap<>();
        Set<String> shared = new HashSet<>();
        for (Statement statement : Statement.flatten(body)) {
            for (String name : Patterns.namesSetBy(statement)) {
                setters.putIfAbsent(name, statement);
            }
            if (statement instanceof Statement.Share share) {
                shared.addAll(share.names());
            }
        }
        setters.keySet().removeAll(shared);
        return setters;
    }

    public Routine named(String newName, String newOwner, Form newForm) {
        return new Routine(newName, newOwner, newForm, parameters, returns, body, range, setters);
    }

    /** The name has its class in front, if it has one: "Player.move". */
    public String fullName() {
        return owner.isEmpty() ? name : owner + "." + name;
    }

    public boolean isCalled(String word) {
        return name.equals(word) || fullName().equals(word);
    }

    public Routine withBody(List<Statement> newBody) {
        return new Routine(name, owner, form, parameters, returns, newBody, range);
    }

    public boolean accepts(int arguments) {
        int required = 0;
        boolean open = false;
        for (Parameter parameter : parameters) {
            required += parameter.fallback() == null && !parameter.takesRest() ? 1 : 0;
            open |= parameter.takesRest();
        }
        return arguments >= required && (open || arguments <= parameters.size());
    }

    public boolean returnsAValue() {
        return Statement.flatten(body).stream()
                .anyMatch(statement -> statement instanceof Statement.Return && statement.expression() != null);
    }

    public boolean isTopLevel() {
        return range.start() < 0;
    }

    /** It tells whether both stand for the same text, though one may have only part of its body. */
    public boolean isSameAs(Routine other) {
        return range.start() == other.range.start() && range.end() == other.range.end();
    }

    /** A fault of the whole points at its first character, or at the first statement of bare code. */
    public SourceRange head() {
        SourceRange first = !isTopLevel()
                ? range
                : body.isEmpty() ? SourceRange.NOWHERE : body.get(0).range();
        return new SourceRange(
                first.start(), Math.min(first.end(), first.start() + 1), first.line(), first.column(), first.line());
    }

    /** It tells whether a variable is the routine's own. In Python, assigning to it is enough. */
    public boolean declares(String variable, CodeLanguage language) {
        Statement setter = setters.get(variable);
        return setter instanceof Statement.Declare
                || (setter != null && language == CodeLanguage.PYTHON)
                || parameters.stream().anyMatch(parameter -> parameter.name().equals(variable));
    }
}
