package hitboxlab.lang.parse;

import static java.util.Objects.requireNonNull;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Patterns;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.lang.syntax.TypeName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** This parser reads JavaScript and TypeScript. */
final class ScriptParser extends BracesParser {
    private static final Set<String> DECLARING = Set.of("var", "let", "const");
    private static final Set<String> PREFIXES = Set.of("export", "default", "async", "abstract");
    private static final Set<String> MODIFIERS =
            Set.of("public", "private", "protected", "readonly", "static", "async", "override", "abstract");
    private static final Set<String> ONLY_TYPES = Set.of("interface", "type", "enum", "declare");

    private final ScriptTypes types;

    private ScriptParser(Tokens in) {
        super(in);
        types = new ScriptTypes(in);
    }

    static Parser reading(Tokens in) {
        return new ScriptParser(in);
    }

    @Override
    @Nullable
    List<Statement> declaration() {
        if ((in.sees("import") && !in.peek(1).is("("))
                || (in.sees("export") && !in.peek(1).isWord())) {
            return skipped();
        } else if (in.seesAny(PREFIXES) && (in.peek(1).isWord() || in.sees("default"))) {
            in.take();
            return orBroken(this::statement);
        } else if (in.seesAny(ONLY_TYPES) && in.peek(1).isWord() && !in.peek(1).startsLine()) {
            types.requireTypeScript();
            return in.sees("enum") ? enumeration() : skipped();
        } else if ((in.sees("namespace") || in.sees("module")) && in.peek(1).isWord()) {
            in.advance(2);
            return block();
        } else if (in.sees("function")) {
            return defining(function());
        } else if (in.sees("class")) {
            return List.of(classDefinition());
        } else if (in.depth() == 1 && seesMember()) {
            List<Statement> member = in.peek(1).is(":") ? List.of(doing(property())) : classMember("");
            in.accept(",");
            return member;
        }
        return in.seesAny(DECLARING) ? variables() : null;
    }

    /** A method or field may be pasted without its class or object. */
    private boolean seesMember() {
        boolean prefixed = in.seesAny(MODIFIERS) || in.sees("get") || in.sees("set");
        if (!in.peek().isWord() || prefixed) {
            return prefixed && in.peek(1).isWord();
        } else if (in.peek(1).is("(")) {
            Token after = in.peek(in.afterBracket(1));
            return after.is("{") || after.is(":");
        }
        return in.peek(1).is(":") && (in.peek(2).is("function") || in.peek(2).is("("));
    }

    private List<Statement> variables() {
        Token keyword = in.take();
        Statement.Storage storage = switch (keyword.text()) {
            case "var" -> Statement.Storage.FUNCTION;
            case "const" -> Statement.Storage.CONSTANT;
            default -> Statement.Storage.BLOCK;
        };
        List<Statement> all = new ArrayList<>();
        do {
            Token first = all.isEmpty() ? keyword : in.peek();
            Expression target = pattern();
            TypeName type = types.annotation();
            Expression value = in.accept("=") ? expression() : null;
            all.add(new Statement.Declare(target, type, storage, value, in.from(first)));
        } while (in.accept(","));
        endStatement();
        return all;
    }

    private Expression pattern() {
        return in.sees("[") || in.sees("{") ? operand() : in.word().name();
    }

    @Override
    @Nullable
    Statement forEach(Token first) {
        int start = in.seesAny(DECLARING) ? 1 : 0;
        Token word = in.peek(in.peek(start).opens() ? in.afterBracket(start) : start + 1);
        if (!word.is("of") && !word.is("in")) {
            return null;
        }
        in.advance(start);
        Expression target = pattern();
        in.take();
        Expression source = expression();
        if (word.is("in")) {
            Expression object = new Expression.Name("Object", word.range());
            Expression keys = new Expression.Member(
                    object, word.symbol(), new Expression.Name("keys", word.range()), word.range());
            source = new Expression.Call(keys, List.of(source), source.range());
        }
        return restOfForEach(first, target, TypeName.NONE, source);
    }

    @Override
    void endStatement() {
        if (!in.accept(";") && !in.sees("}") && !in.peek().startsLine()) {
            throw Slips.unexpected(in);
        }
    }

    @Override
    @Nullable
    Expression ownOperand() {
        Token first = in.peek();
        if (in.sees("function")) {
            Routine routine = function();
            return new Expression.Lambda(routine, routine.range());
        } else if (seesArrow()) {
            return arrow();
        } else if (in.sees("[")) {
            return new Expression.Items(listed("[", "]", this::itemOrHole), in.from(first));
        } else if (in.sees("{")) {
            return new Expression.Fields(listed("{", "}", this::property), in.from(first));
        } else if (in.accept("new")) {
            return creation(first);
        } else if (in.accept("typeof") || in.accept("void")) {
            unary();
            return new Expression.Opaque(in.from(first));
        } else if ((in.sees("await") || in.sees("async"))
                && (in.peek(1).isWord() || in.peek(1).is("("))) {
            in.take();
            return unary();
        }
        return null;
    }

    @Override
    @Nullable
    Expression ownSuffix(Expression operand) {
        boolean typeScript = language == CodeLanguage.TYPESCRIPT && !in.peek().startsLine();
        if (in.sees("?.") && in.peek(1).isWord()) {
            return member(operand);
        } else if (in.accept("?.") || (typeScript && in.accept("!"))) {
            return operand;
        } else if (typeScript && in.accept("as")) {
            types.type();
            return operand;
        }
        return null;
    }

    private Expression itemOrHole() {
        return in.sees(",") ? new Expression.Null(in.peek().range()) : expression();
    }

    private Expression creation(Token first) {
        Token name = in.word();
        while (in.accept(".")) {
            name = in.word();
        }
        types.skipArguments();
        List<Expression> arguments = in.sees("(") ? arguments() : List.of();
        return new Expression.New(TypeName.plain(name.text()), arguments, in.from(first));
    }

    private Expression property() {
        Token first = in.peek();
        if (in.sees("...")) {
            return expression();
        } else if (in.sees("[")) {
            in.skip();
            in.expect(":");
            expression();
            return new Expression.Opaque(in.from(first));
        } else if (in.peek(1).is(":")) {
            return named();
        } else if (in.peek(1).is("(") || in.peek(1).isWord()) {
            in.accept("async");
            Routine method = method("", false, new ArrayList<>());
            return new Expression.Named(method.name(), new Expression.Lambda(method, method.range()), in.from(first));
        }
        return new Expression.Named(first.text(), expression(), in.from(first));
    }

    /** In "x + w => y" the arrow is a mistyped >=, and no function. */
    private boolean seesArrow() {
        if (in.peek().isWord() && in.peek(1).is("=>")) {
            return Grammar.operator(in.last().text(), language) == null;
        }
        return in.sees("(") && types.leadsToArrow(in.afterBracket(0));
    }

    private Expression arrow() {
        Token first = in.peek();
        List<Routine.Parameter> parameters = in.sees("(")
                ? parameters(new ArrayList<>())
                : List.of(Routine.Parameter.of(in.take().name(), TypeName.NONE));
        TypeName returns = types.annotation();
        in.expect("=>");
        List<Statement> body = in.sees("{") ? block() : returning(expression());
        Routine routine = new Routine("", "", Routine.Form.FUNCTION, parameters, returns, body, in.from(first));
        return new Expression.Lambda(routine, routine.range());
    }

    private Routine function() {
        Token first = in.take();
        in.accept("*");
        String name = in.peek().isWord() ? in.take().text() : "";
        return rest(first, name, "", Routine.Form.FUNCTION, new ArrayList<>());
    }

    private Routine method(String owner, boolean isStatic, List<Statement> fields) {
        Token first = in.peek();
        boolean accessor = (in.sees("get") || in.sees("set")) && in.peek(1).isWord();
        in.advance(accessor ? 1 : 0);
        String name = in.word().text();
        Routine.Form form = isStatic ? Routine.Form.FUNCTION : Routine.Form.METHOD;
        if (accessor && first.is("get")) {
            form = Routine.Form.GETTER;
        } else if (name.equals("constructor")) {
            form = Routine.Form.CONSTRUCTOR;
        }
        return rest(first, accessor && first.is("set") ? Routine.setterOf(name) : name, owner, form, fields);
    }

    private Routine rest(Token first, String name, String owner, Routine.Form form, List<Statement> fields) {
        types.skipArguments();
        List<Routine.Parameter> parameters = parameters(fields);
        TypeName returns = types.annotation();
        List<Statement> body = new ArrayList<>();
        for (Statement field : fields) {
            Expression.Name parameter = (Expression.Name) requireNonNull(Patterns.targetOf(field));
            body.add(initializing(parameter, parameter));
        }
        body.addAll(language == CodeLanguage.TYPESCRIPT && in.accept(";") ? List.of() : block());
        return new Routine(name, owner, form, parameters, returns, body, in.from(first));
    }

    /** TypeScript's "constructor(public x)" also declares a field, which goes into the list. */
    private List<Routine.Parameter> parameters(List<Statement> fields) {
        return listed("(", ")", () -> {
            boolean isField = skipModifiers().size() > 0;
            boolean takesRest = in.accept("...");
            Expression pattern = pattern();
            Expression fallback = in.accept("?") ? new Expression.Null(pattern.range()) : null;
            TypeName type = types.annotation();
            if (isField && pattern instanceof Expression.Name) {
                fields.add(new Statement.Declare(pattern, type, Statement.Storage.BLOCK, null, pattern.range()));
            }
            return new Routine.Parameter(pattern, type, in.accept("=") ? expression() : fallback, takesRest);
        });
    }

    private Set<String> skipModifiers() {
        Set<String> found = new HashSet<>();
        while (in.seesAny(MODIFIERS) && in.peek(1).isWord()) {
            found.add(in.take().text());
        }
        return found;
    }

    private Statement classDefinition() {
        Token first = in.take();
        String name = in.peek().isWord() && !in.sees("extends") ? in.take().text() : "";
        List<String> bases = new ArrayList<>();
        while (!in.sees("{")) {
            if (in.sees("extends") || !bases.isEmpty()) {
                bases.add(in.peek().text());
            }
            in.skip();
        }
        return new Statement.DefineType(name, bases, between(() -> classMember(name)), first.range());
    }

    private List<Statement> classMember(String owner) {
        if (in.accept(";") || in.accept("...")) {
            return List.of();
        } else if (in.accept("@")) {
            suffixed(operand());
            return List.of();
        }
        Set<String> modifiers = skipModifiers();
        Token first = in.peek();
        boolean accessor = (in.sees("get") || in.sees("set")) && in.peek(1).isWord();
        List<Statement> all = new ArrayList<>();
        if (accessor || in.peek(1).is("(") || in.peek(1).is("<")) {
            Routine method = method(owner, modifiers.contains("static"), all);
            // A signature on its own says nothing of what the method does.
            all.addAll(in.last().is(";") ? List.of() : defining(method));
            return all;
        }
        in.word();
        if (!in.accept("?")) {
            in.accept("!");
        }
        TypeName type = types.annotation();
        Expression value = in.accept("=") ? expression() : null;
        endStatement();
        boolean constant = modifiers.contains("readonly") || modifiers.contains("static");
        Statement.Storage storage = constant ? Statement.Storage.CONSTANT : Statement.Storage.BLOCK;
        return List.of(new Statement.Declare(first.name(), type, storage, value, in.from(first)));
    }
}
