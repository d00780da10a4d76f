package hitboxlab.lang.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** This class holds what a paste says of one class: its declared fields, and its methods wherever they were written. */
public final class PastedType {
    private final String name;
    private final Map<String, Statement.Declare> fields = new LinkedHashMap<>();
    private final List<Routine> methods = new ArrayList<>();
    private Statement.@Nullable DefineType definition;

    PastedType(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    public Map<String, Statement.Declare> fields() {
        return fields;
    }

    public List<Routine> methods() {
        return methods;
    }

    void define(Statement.DefineType written) {
        definition = written;
    }

    /** It tells whether its whole definition is in the paste, with nothing inherited. */
    public boolean isWhole() {
        return definition != null
                && !definition.isOpen()
                && definition.members().stream().noneMatch(Statement.Broken.class::isInstance);
    }

    /** It tells whether it is a C# or C++ class that never says "public". */
    public boolean isAllPrivate() {
        return definition != null && definition.allPrivate();
    }

    public boolean isStruct() {
        return definition != null && definition.isStruct();
    }

    /** It tells whether its first line names that class as a base. */
    public boolean inheritsFrom(String other) {
        return definition != null
                && definition.isOpen()
                && !other.equals(name)
                && definition.bases().contains(other);
    }

    /** Of several with the name, it prefers one that takes this many arguments. */
    public @Nullable Routine method(String wanted, int arguments) {
        Routine found = null;
        for (Routine method : methods) {
            if (method.name().equals(wanted) && (found == null || !found.accepts(arguments))) {
                found = method;
            }
        }
        return found;
    }

    public List<Routine> constructors() {
        return methods.stream()
                .filter(method -> method.form() == Routine.Form.CONSTRUCTOR)
                .toList();
    }

    public @Nullable Routine constructor(int arguments) {
        return constructors().stream()
                .filter(constructor -> constructor.accepts(arguments))
                .findFirst()
                .orElse(null);
    }

    /** The members are its fields, declared or only assigned to, and its methods. */
    public Set<String> memberNames() {
        Set<String> names = new LinkedHashSet<>(fields.keySet());
        for (Routine method : methods) {
            for (Statement statement : Statement.flatten(method.body())) {
                Expression target = Patterns.targetOf(statement);
                for (Expression part : target == null ? List.<Expression>of() : target.flatten()) {
                    if (part instanceof Expression.Member member && Patterns.isSelf(member.owner())) {
                        names.add(member.name().name());
                    }
                }
            }
        }
        methods.forEach(method -> names.add(method.name()));
        return names;
    }
}
