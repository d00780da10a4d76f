package hitboxlab.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads functions in all their spellings, and passes over the declarations that tutorials put round them. */
final class DefinitionParser {
    private static final Set<String> MODIFIERS = Set.of(
            "public",
            "private",
            "protected",
            "internal",
            "static",
            "final",
            "export",
            "default",
            "readonly",
            "override",
            "virtual",
            "sealed",
            "abstract",
            "declare",
            "inline");
    private static final Set<String> PREAMBLE = Set.of("import", "from", "using", "package");
    private static final Set<String> NOT_NAMES = Set.of("if", "while", "for", "switch", "return", "catch", "else");
    private static final Set<String> UNTYPED = Set.of("function", "get", "const", "let", "var");
    private static final int LONGEST_HEADER = 24;

    final List<Routine> routines = new ArrayList<>();
    private final Tokens in;
    private final Parser statements;
    private final ExpressionParser expressions;
    private int functionDepth;

    DefinitionParser(Tokens in, Parser statements, ExpressionParser expressions) {
        this.in = in;
        this.statements = statements;
        this.expressions = expressions;
    }

    /** Says whether it took anything. */
    boolean read() {
        Token first = in.peek();
        Token second = in.peek(1);
        if (in.accept("@")) {
            in.skip(in.pastType(0));
            in.skip(in.at("(") && !in.peek().startsLine() ? in.past(0) : 0);
        } else if (MODIFIERS.contains(first.text()) && second.isName()) {
            in.sawScript |= in.take().is("export");
        } else if ((PREAMBLE.contains(first.text()) && !second.is("=") && !second.is("."))
                || first.is("export")
                || (first.isString() && !in.python)) {
            in.skipRestOfLine();
        } else if (first.is("type") && second.isName()) {
            in.skip(in.pastType(1));
            in.expect("=");
            in.accept("|");
            in.skip(in.pastType(0));
        } else if (List.of("class", "struct", "record", "namespace", "interface", "enum")
                        .contains(first.text())
                && second.isName()) {
            container(first);
        } else {
            return in.python ? pythonFunction() : function();
        }
        return true;
    }

    /** Only the functions of a class are kept: its fields and its constructor are what the two rectangles stand for. */
    private void container(Token keyword) {
        String name = in.peek(1).text();
        while (!in.atEnd() && !in.at(in.python ? ":" : "{") && !in.at(";")) {
            in.skipGroup();
        }
        if (keyword.is("interface") || keyword.is("enum") || in.at(";")) {
            in.skipGroup();
            return;
        }
        in.take();
        in.descend();
        while (!in.atEnd()
                && (in.python ? in.peek().span().column() > keyword.span().column() : !in.accept("}"))) {
            if (in.python && in.peek(1).text().startsWith("__")) {
                int column = in.peek().span().column();
                do {
                    in.skipRestOfLine();
                } while (!in.atEnd() && in.peek().span().column() > column);
            } else if ((in.at(name) || in.at("constructor")) && in.peek(1).is("(")) {
                in.skip(in.past(in.past(1)));
            } else if (!read()) {
                if (in.fieldType == null && Role.of(in.peek(1).text()) != null) {
                    in.fieldType = NumberKind.declaredAs(in.peek().text());
                }
                in.skipRestOfLine();
            }
        }
        in.ascend(1);
    }

    private boolean pythonFunction() {
        Token first = in.peek();
        boolean named = first.isName() && in.peek(1).is("=") && in.peek(2).is("lambda");
        if (in.accept("def")) {
            Token name = in.name();
            in.expect("(");
            List<Routine.Parameter> parameters = parameters(")");
            in.skip(in.at("->") ? in.pastType(1) : 0);
            define(name, parameters, null, () -> statements.block(first.span().column()));
        } else if (named || first.is("lambda")) {
            in.skip(named ? 3 : 1);
            define(first, parameters(":"), null, this::returning);
        } else {
            return false;
        }
        return true;
    }

    /** A header is a few words, then parameters, then a brace or an arrow. */
    private boolean function() {
        int open = 0;
        int nameAt = -1;
        while (open < LONGEST_HEADER && !in.peek(open + 1).is("=>") && isHeaderWord(open)) {
            nameAt = nameAt < 0 && (in.peek(open).is("=") || in.peek(open).is(":")) ? open - 1 : nameAt;
            open++;
        }
        boolean bracketed = in.peek(open).is("(");
        int body = in.past(open);
        body = bracketed && in.peek(body).is(":") ? in.pastType(body + 1) : body;
        boolean arrow = in.peek(body).is("=>") || in.peek(body).is("->");
        boolean assigned = nameAt >= 0;
        if (!(bracketed
                ? arrow
                        || (in.peek(body).is("{")
                                && (!assigned
                                        || in.peek(open - 1).is("function")
                                        || in.peek(open - 2).is("function")))
                : arrow && in.peek(open).isName())) {
            return false;
        }
        // C#'s "float Right => X + Width" has no parameters; JavaScript's "r => ..." has one.
        boolean property = !bracketed && !assigned && open > 0;
        nameAt = assigned ? nameAt : property ? open : open - 1;
        Token name = nameAt < 0 ? new Token("=>", in.peek().span(), false) : in.peek(nameAt);
        boolean typed = nameAt > 0
                && !UNTYPED.contains(in.peek().text())
                && !in.peek(nameAt - 1).is(".");
        in.sawDeclaredType |= typed;
        in.sawScript |= !typed;
        NumberKind returns = typed ? NumberKind.declaredAs(in.peek().text()) : null;

        in.skip(open + (bracketed || property ? 1 : 0));
        List<Routine.Parameter> parameters = bracketed
                ? parameters(")")
                : property ? List.of() : List.of(new Routine.Parameter(expressions.pattern(), null, null));
        in.skipAnnotation();
        in.skip(arrow ? 1 : 0);
        define(name, parameters, returns, () -> in.at("{") ? statements.block(0) : returning());
        return true;
    }

    private boolean isHeaderWord(int ahead) {
        Token token = in.peek(ahead);
        return (ahead == 0 || !token.startsLine() || in.peek(ahead - 1).is("="))
                && ((token.isName() && !NOT_NAMES.contains(token.text()))
                        || (ahead > 0 && List.of("=", ".", ":", "[", "]").contains(token.text())));
    }

    private List<Statement> returning() {
        Expression value = expressions.expression();
        return List.of(Statement.of(Statement.Kind.RETURN, value.span(), value));
    }

    private void define(
            Token name,
            List<Routine.Parameter> parameters,
            @Nullable NumberKind returns,
            Supplier<List<Statement>> body) {
        functionDepth++;
        List<Statement> read = body.get();
        functionDepth--;
        routines.add(new Routine(name.text(), name.span(), parameters, read, returns, functionDepth > 0));
    }

    private List<Routine.Parameter> parameters(String closer) {
        List<Routine.Parameter> parameters = new ArrayList<>();
        while (!in.accept(closer)) {
            NumberKind type = null;
            while (!in.python
                    && in.peek().isName()
                    && (in.peek(in.pastType(0)).isName()
                            || in.peek(in.pastType(0)).is("&"))) {
                type = in.pastType(0) == 1 ? NumberKind.declaredAs(in.peek().text()) : null;
                in.skip(in.pastType(0));
                in.accept("&");
            }
            Expression pattern = expressions.pattern();
            if (!closer.equals(":")) {
                in.skipAnnotation();
            }
            parameters.add(new Routine.Parameter(pattern, type, in.accept("=") ? expressions.expression() : null));
            if (!in.at(closer)) {
                in.expect(",");
            }
        }
        return parameters;
    }
}
