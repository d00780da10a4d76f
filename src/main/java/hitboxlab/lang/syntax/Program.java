package hitboxlab.lang.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A program is a parsed paste, with an index of the functions and classes that it defines, however deeply they are
 * nested.
 */
public final class Program {
    private static final Set<String> CONSTRUCTOR_NAMES = Set.of("new", "init", "initialize", "create");

    private final String source;
    private final List<String> words;
    private final Set<String> distinctWords;
    private final Set<String> typesUsed;
    private final CodeLanguage language;
    private final List<Statement> top;
    private final List<Routine> routines = new ArrayList<>();
    private final Map<String, List<Routine>> byName = new HashMap<>();
    private final Map<String, PastedType> types = new LinkedHashMap<>();
    private final List<Statement.Broken> broken = new ArrayList<>();
    private final Set<String> enumConstants = new HashSet<>();

    /** The words are its names, numbers and symbols in order. Comments and quoted texts give none. */
    public Program(
            String source, CodeLanguage language, List<Statement> top, List<String> words, Set<String> typesUsed) {
        this.source = source;
        this.words = words;
        distinctWords = new HashSet<>(words);
        this.typesUsed = typesUsed;
        this.language = language;
        this.top = top;
        index(top, "");
    }

    public String source() {
        return source;
    }

    /** A phrase is one word, or several with a space between them, such as "rectMode ( CENTER". Any one will do. */
    public boolean mentions(String... phrases) {
        for (String phrase : phrases) {
            if (distinctWords.contains(phrase)
                    || (phrase.contains(" ") && Collections.indexOfSubList(words, List.of(phrase.split(" "))) >= 0)) {
                return true;
            }
        }
        return false;
    }

    /** Only the languages that declare types are asked, and a name counts only where a type stands. */
    public boolean usesType(String name) {
        return typesUsed.contains(name);
    }

    /** The list has every expression of the paste, down to its names and numbers. */
    public List<Expression> expressions() {
        List<Statement> all = new ArrayList<>(top);
        routines.forEach(routine -> all.addAll(routine.body()));
        types.values().forEach(type -> all.addAll(type.fields().values()));
        return Statement.expressionsIn(all);
    }

    public CodeLanguage language() {
        return language;
    }

    /** These statements stand outside every function. */
    public List<Statement> top() {
        return top;
    }

    /** The same statements make a routine too. Its range begins before the text, so that it holds all the others. */
    public Routine topLevel() {
        SourceRange all = new SourceRange(-1, source.length(), 1, 1, 1);
        return new Routine("", "", Routine.Form.FUNCTION, List.of(), TypeName.NONE, top, all);
    }

    public List<Routine> routines() {
        return routines;
    }

    public List<Routine> routinesNamed(String name) {
        return byName.getOrDefault(name, List.of());
    }

    public Map<String, PastedType> types() {
        return types;
    }

    public List<Statement.Broken> broken() {
        return broken;
    }

    public boolean isEnumConstant(String name) {
        return enumConstants.contains(name);
    }

    /** This is the class of methods that are pasted without one. Its fields are what is declared beside them. */
    public PastedType unnamedType() {
        PastedType type = new PastedType("");
        for (Statement statement : top) {
            if (statement instanceof Statement.Declare field && field.target() instanceof Expression.Name name) {
                type.fields().put(name.name(), field);
            }
        }
        return type;
    }

    /** The enclosing name is that of the function around the block, which JavaScript may be using as a class. */
    private void index(List<Statement> block, String enclosing) {
        for (Statement statement : Statement.flatten(block)) {
            Expression expression = statement.expression();
            if (statement instanceof Statement.Define define) {
                add(define.routine());
            } else if (statement instanceof Statement.DefineType type) {
                indexType(type);
            } else if (statement instanceof Statement.DefineEnum enumeration) {
                enumConstants.addAll(enumeration.constants());
            } else if (statement instanceof Statement.Broken text) {
                broken.add(text);
            } else if (statement instanceof Statement.Declare declare && expression != null) {
                indexValue(declare.target(), expression, enclosing);
            } else if (expression != null) {
                indexInside(expression, enclosing);
            }
        }
    }

    private void indexType(Statement.DefineType definition) {
        PastedType type = typeNamed(definition.name());
        type.define(definition);
        for (Statement member : definition.members()) {
            if (member instanceof Statement.Declare field && field.target() instanceof Expression.Name name) {
                if (field.expression() instanceof Expression.New creation) {
                    indexInside(creation, "");
                }
                if (field.expression() instanceof Expression.Lambda lambda) {
                    add(lambda.routine().named(name.name(), type.name(), Routine.Form.METHOD));
                } else {
                    type.fields().put(name.name(), field);
                }
            } else {

                index(List.of(member), "");
            }
        }
    }

    private void indexValue(Expression target, Expression value, String enclosing) {
        String name = lastWordOf(target);
        if (value instanceof Expression.Lambda lambda && target instanceof Expression.Member member) {
            String owner = Patterns.isSelf(member.owner()) ? enclosing : lastWordOf(member.owner());
            Routine.Form form = language == CodeLanguage.LUA ? lambda.routine().form() : Routine.Form.METHOD;
            add(lambda.routine().named(name, owner, form));
        } else if (value instanceof Expression.Lambda lambda) {
            add(lambda.routine().named(name, "", lambda.routine().form()));
        } else if (value instanceof Expression.Fields object) {
            for (Expression part : object.parts()) {
                if (part instanceof Expression.Named named && named.value() instanceof Expression.Lambda lambda) {
                    boolean getter = lambda.routine().form() == Routine.Form.GETTER;
                    add(lambda.routine().named(named.name(), name, getter ? Routine.Form.GETTER : Routine.Form.METHOD));
                } else {
                    indexInside(part, enclosing);
                }
            }
        } else {
            indexInside(value, enclosing);
        }
    }

    private void indexInside(Expression expression, String enclosing) {
        if (expression instanceof Expression.Assign assign) {
            indexValue(assign.target(), assign.value(), enclosing);
        } else if (expression instanceof Expression.Lambda lambda) {
            add(lambda.routine());
        } else if (expression instanceof Expression.Named named && named.value() instanceof Expression.Lambda lambda) {
            add(lambda.routine().named(named.name(), "", Routine.Form.METHOD));
        } else {
            for (Expression part : expression.parts()) {
                indexInside(part, enclosing);
            }
        }
    }

    /** It gives "Box" for Box, shapes.Box and Box.prototype. */
    private static String lastWordOf(Expression expression) {
        String word = Identifiers.lastIn(expression);
        return word.equals("prototype") && expression instanceof Expression.Member member
                ? lastWordOf(member.owner())
                : word;
    }

    private void add(Routine written) {
        Routine routine = written;
        if (language.isJavaScript() && written.owner().isEmpty() && setsUpThis(written)) {
            routine = written.named(written.name(), written.name(), Routine.Form.CONSTRUCTOR);
        } else if (language == CodeLanguage.LUA
                && !written.owner().isEmpty()
                && CONSTRUCTOR_NAMES.contains(written.name())) {
            routine = written.named(written.name(), written.owner(), Routine.Form.CONSTRUCTOR);
        }
        if (!language.declaresTypes() && !routine.name().isEmpty()) {
            forgetEarlier(routine);
        }
        routines.add(routine);
        byName.computeIfAbsent(routine.name(), name -> new ArrayList<>()).add(routine);
        if (!routine.owner().isEmpty()) {
            typeNamed(routine.owner()).methods().add(routine);
        }
        index(routine.body(), routine.owner().isEmpty() ? routine.name() : routine.owner());
    }

    /** Where functions cannot be overloaded, a later one takes the place of an earlier one beside it. */
    private void forgetEarlier(Routine later) {
        List<Routine> named = routinesNamed(later.name());
        Routine earlier = named.isEmpty() ? null : named.get(named.size() - 1);
        if (earlier != null
                && earlier.owner().equals(later.owner())
                && earlier.range().column() == later.range().column()
                && (later.range().column() == 1 || !later.owner().isEmpty())) {
            named.remove(named.size() - 1);
            routines.removeIf(earlier::isSameAs);
            types.values().forEach(type -> type.methods().removeIf(earlier::isSameAs));
        }
    }

    private static boolean setsUpThis(Routine routine) {
        return !routine.name().isEmpty()
                && Character.isUpperCase(routine.name().charAt(0))
                && routine.body().stream()
                        .anyMatch(statement -> Patterns.targetOf(statement) instanceof Expression.Member member
                                && Patterns.isSelf(member.owner()));
    }

    private PastedType typeNamed(String name) {
        return types.computeIfAbsent(name, PastedType::new);
    }
}
