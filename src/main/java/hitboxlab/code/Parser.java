package hitboxlab.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads statements and blocks. Functions, wherever they stand, go to the {@link DefinitionParser}. */
final class Parser {
    private static final Set<String> UNSUPPORTED =
            Set.of("switch", "try", "throw", "raise", "with", "assert", "break", "continue", "goto", "yield", "await");
    private static final Set<String> NOT_TYPES =
            Set.of("return", "not", "new", "else", "and", "or", "is", "if", "as", "in", "for");

    private final Tokens in;
    private final ExpressionParser expressions;
    final DefinitionParser definitions;

    Parser(Tokens in) {
        this.in = in;
        expressions = new ExpressionParser(in);
        definitions = new DefinitionParser(in, this, expressions);
    }

    List<Statement> all() {
        List<Statement> statements = new ArrayList<>();
        while (!in.atEnd()) {
            statement(statements);
        }
        return statements;
    }

    /** What a header that began in this column governs: braces, an indented suite, or one statement. */
    List<Statement> block(int column) {
        List<Statement> statements = new ArrayList<>();
        in.descend();
        if (in.python) {
            in.expect(":");
            boolean sameLine = !in.peek().startsLine();
            int indent = in.peek().span().column();
            while (!in.atEnd()
                    && (sameLine ? !in.peek().startsLine() : in.peek().span().column() > column)) {
                if (!sameLine && in.peek().startsLine() && in.peek().span().column() != indent) {
                    throw in.peek().span().refusal("code.indent");
                }
                statement(statements);
            }
        } else if (in.accept("{")) {
            while (!in.accept("}")) {
                statement(statements);
            }
        } else if (!in.atEnd()) {
            statement(statements);
        }
        in.ascend(1);
        return statements;
    }

    private void statement(List<Statement> into) {
        Token first = in.peek();
        expressions.refuseLoop(first.text());
        if (UNSUPPORTED.contains(first.text())) {
            throw first.span().refusal("code.unsupported", first.text());
        }
        if (in.accept(";") || in.accept("pass") || definitions.read()) {
            return;
        }
        if (in.at("if")) {
            into.add(branch(first.span().column()));
            return;
        }
        if (first.isString() && in.python) {
            in.take();
        } else if (in.accept("return")) {
            boolean empty = in.at(";")
                    || in.at("}")
                    || in.atEnd()
                    || ((in.python || (in.sawScript && !in.sawDeclaredType))
                            && in.peek().startsLine());
            Expression value =
                    empty ? new Expression.Constant(new Value.Nothing(), first.span()) : expressions.expressions();
            into.add(Statement.of(Statement.Kind.RETURN, in.since(first.span()), value));
        } else if (isDeclaration()) {
            declaration(into);
        } else {
            assignmentOrExpression(into);
        }
        if (!in.accept(";") && !in.peek().startsLine() && !in.at("}") && !in.at("else")) {
            throw in.unexpected();
        }
    }

    private Statement branch(int column) {
        SourceRange keyword = in.take().span();
        Expression condition;
        if (in.python) {
            condition = expressions.expression();
        } else {
            in.expect("(");
            condition = expressions.expression();
            in.expect(")");
        }
        List<Statement> body = in.atEnd() ? List.of() : block(column);
        List<Statement> otherwise = List.of();
        if (!in.python || in.peek().span().column() == column) {
            if (in.at("elif")) {
                in.descend();
                otherwise = List.of(branch(column));
                in.ascend(1);
            } else if (in.accept("else")) {
                otherwise = block(column);
            }
        }
        return Statement.branch(keyword, condition, body, otherwise);
    }

    private boolean isDeclaration() {
        if (in.python || !in.peek().isName() || NOT_TYPES.contains(in.peek().text())) {
            return false;
        }
        Token after = in.peek(in.pastType(0));
        return in.at("var")
                || in.at("let")
                || in.at("const")
                || (after.isName() && !after.startsLine() && !NOT_TYPES.contains(after.text()));
    }

    private void declaration(List<Statement> into) {
        if (in.at("const")
                && in.peek(1).isName()
                && in.peek(2).isName()
                && !in.peek(2).startsLine()) {
            in.take();
        }
        boolean script = in.at("let") || in.at("const");
        // var belongs to the whole function, not to its block.
        Statement.Kind kind = in.at("var") ? Statement.Kind.HOIST : Statement.Kind.DECLARE;
        int length = script || in.at("var") ? 1 : in.pastType(0);
        NumberKind type = NumberKind.declaredAs(in.peek().text());
        in.sawScript |= script;
        in.sawDeclaredType |= !script && !in.at("var");
        in.skip(length);
        do {
            Expression target = expressions.pattern();
            in.skipAnnotation();
            Expression value = in.accept("=")
                    ? expressions.expression()
                    : new Expression.Constant(new Value.Nothing(), target.span());
            List<Expression> casts = new ArrayList<>();
            value.forEach(part -> casts.addAll(
                    part instanceof Expression.Form form
                                    && (form.shape() == Expression.Shape.CAST
                                            || form.shape() == Expression.Shape.CHOOSE)
                            ? List.of(part)
                            : List.of()));
            in.needsWholeNumbers |= type != null && type.isWhole() && casts.isEmpty() && readsAField(value);
            into.add(Statement.storing(kind, target, type, value));
        } while (in.accept(","));
    }

    private void assignmentOrExpression(List<Statement> into) {
        Expression left = expressions.expressions();
        if (in.python && left instanceof Expression.Name) {
            in.skipAnnotation();
        }
        Token sign = in.peek();
        if (in.accept("=")) {
            into.add(Statement.storing(Statement.Kind.ASSIGN, left, null, expressions.expressions()));
        } else if (List.of("+=", "-=", "*=", "/=").contains(sign.text())) {
            in.take();
            Token symbol = new Token(sign.text().substring(0, 1), sign.span(), false);
            Expression.Link link =
                    new Expression.Link(requireNonNull(Operator.written(symbol.text(), in.python)), symbol);
            Expression right = expressions.expression();
            Expression grouped = right instanceof Expression.Chain
                    ? new Expression.Form(Expression.Shape.GROUP, "", List.of(right), right.span())
                    : right;
            into.add(Statement.storing(
                    Statement.Kind.ASSIGN,
                    left,
                    null,
                    new Expression.Chain(List.of(left, grouped), List.of(link), in.since(left.span()))));
        } else {
            into.add(Statement.of(Statement.Kind.DO, left.span(), left));
        }
    }

    private static boolean readsAField(Expression value) {
        return value instanceof Expression.Member
                || (value instanceof Expression.Name name && Role.of(name.name()) != null)
                || value.parts().stream().anyMatch(Parser::readsAField);
    }
}
