package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.Edit;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.lang.syntax.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** This parser reads Lua. */
final class LuaParser extends Parser {
    private static final Set<String> ENDING = Set.of("end", "else", "elseif", "until");
    private static final Set<String> OPENING = Set.of("function", "if", "do", "repeat");

    private LuaParser(Tokens in) {
        super(in);
    }

    static Parser reading(Tokens in) {
        return new LuaParser(in);
    }

    @Override
    List<Statement> statement() {
        Token first = in.peek();
        if (in.accept(";") || in.accept("...")) {
            return List.of();
        } else if (in.accept("::")) {
            in.word();
            in.expect("::");
            return List.of();
        }
        return switch (first.isWord() ? first.text() : "") {
            case "function" -> defining(function());
            case "local" -> local();
            case "if" -> List.of(branch(first));
            case "while", "repeat" -> List.of(whileLoop());
            case "for" -> List.of(forLoop());
            case "do" -> List.of(new Statement.Block(doBlock(first), first.range()));
            case "break" -> List.of(new Statement.Break(in.take().range()));
            case "goto" -> List.of(jump());
            case "return" -> List.of(returnStatement());
            default -> List.of(assignmentOrCall());
        };
    }

    /** Lua has no "continue", and a label of that name stands in for it. */
    private Statement jump() {
        Token first = in.take();
        return in.word().is("continue")
                ? new Statement.Continue(in.from(first))
                : new Statement.Unread("goto", Set.of("return"), null, in.from(first));
    }

    private Statement returnStatement() {
        Token first = in.take();
        boolean bare = in.atEnd() || in.seesAny(ENDING) || in.sees(";");
        Statement statement = new Statement.Return(bare ? null : oneOrSeveral(this::expression), in.from(first));
        in.accept(";");
        if (!in.atEnd() && !in.seesAny(ENDING)) {
            throw in.peek().startsLine() && in.peek().isWord() ? Slips.missing(in, "end") : Slips.unexpected(in);
        }
        return statement;
    }

    /** Any other expression is a statement only as the whole of a pasted condition. */
    private Statement assignmentOrCall() {
        Expression left = oneOrSeveral(this::expression);
        if (in.sees("=")) {
            return doing(assignment(left, () -> oneOrSeveral(this::expression)));
        } else if (seesAssignment()) {
            throw in.peek().range().rejected("code.unexpected", in.peek().text());
        } else if (!(left instanceof Expression.Call) && !in.atEnd()) {
            throw in.peek().startsLine()
                    ? left.range()
                            .rejected("code.not-statement")
                            .mendedBy(Edit.inserting(left.range().start(), "return "))
                    : Slips.unexpected(in);
        }
        return doing(left);
    }

    private List<Statement> local() {
        Token first = in.take();
        if (in.sees("function")) {
            return defining(function());
        }
        Slips.checkKeyword(in);
        Expression target = oneOrSeveral(() -> in.word().name());
        Expression value = in.accept("=") ? oneOrSeveral(this::expression) : null;
        return List.of(new Statement.Declare(target, TypeName.NONE, Statement.Storage.BLOCK, value, in.from(first)));
    }

    private List<Statement> block() {
        List<Statement> all = new ArrayList<>();
        while (!in.atEnd() && !in.seesAny(ENDING)) {
            all.addAll(orBroken(this::statement));
        }
        return all;
    }

    /** An "end" that is indented less than its opener belongs to something further out. */
    private void end(Token opener) {
        if (!in.sees("end") || (isOutdented(opener) && endsLeft() < 0)) {
            throw opener.range()
                    .rejected("code.no-end", opener.text())
                    .mendedBy(Edit.inserting(in.last().range().end(), " end"));
        }
        in.take();
    }

    private boolean isOutdented(Token opener) {
        return in.peek().startsLine() && in.peek().indent() < opener.indent();
    }

    /** It counts how many more blocks the whole text ends than it opens. */
    private int endsLeft() {
        int count = 0;
        for (int at = -in.position(); in.peek(at).kind() != Token.Kind.END; at++) {
            count -= change(in.peek(at));
        }
        return count;
    }

    private static int change(Token token) {
        return token.isIn(OPENING) ? 1 : token.is("end") || token.is("until") ? -1 : 0;
    }

    private List<Statement> doBlock(Token opener) {
        in.expect("do");
        List<Statement> body = block();
        end(opener);
        return body;
    }

    private Statement branch(Token opener) {
        Token first = in.take();
        in.descend();
        Expression condition = expression();
        SourceRange head = in.from(first);
        in.expect("then");
        List<Statement> then = block();
        List<Statement> otherwise;
        if (in.sees("elseif")) {
            otherwise = List.of(branch(opener));
        } else {
            if (in.sees("else") && in.peek(1).is("if") && !in.peek(1).startsLine() && endsLeft() < 0) {
                throw in.peek().range().through(in.peek(1).range()).foreign("else if", language, "elseif");
            }
            otherwise = in.accept("else") ? block() : List.of();
            end(opener);
        }
        in.ascend();
        return new Statement.If(condition, then, otherwise, head);
    }

    private Statement whileLoop() {
        Token first = in.take();
        if (first.is("while")) {
            Expression condition = expression();
            SourceRange head = in.from(first);
            return new Statement.While(condition, doBlock(first), List.of(), true, head);
        }
        List<Statement> body = block();
        Token until = in.expect("until");
        Expression done = expression();
        Expression goOn = new Expression.Unary(Expression.Sign.NOT, until.symbol(), done, in.from(until));
        return new Statement.While(goOn, body, List.of(), false, goOn.range());
    }

    /** A counting loop goes through the list that the built-in function "for" makes. */
    private Statement forLoop() {
        Token first = in.take();
        Expression target = oneOrSeveral(() -> in.word().name());
        boolean counts = in.accept("=");
        if (!counts) {
            in.expect("in");
        }
        Expression source = oneOrSeveral(this::expression);
        if (counts) {
            source = new Expression.Call(first.name(), source.parts(), source.range());
        }
        SourceRange head = in.from(first);
        return new Statement.ForEach(target, TypeName.NONE, source, doBlock(first), head);
    }

    private Routine function() {
        Token first = in.take();
        String owner = "";
        String name = in.peek().isWord() ? in.take().text() : "";
        boolean method = false;
        while (in.sees(".") || in.sees(":")) {
            method = in.take().is(":");
            owner = name;
            name = in.word().text();
        }
        List<Routine.Parameter> parameters = new ArrayList<>(listed("(", ")", this::parameter));
        if (!parameters.isEmpty() && parameters.get(0).name().equals("self")) {
            parameters.remove(0);
            method = true;
        }
        List<Statement> body = block();
        end(first);
        Routine.Form form = method ? Routine.Form.METHOD : Routine.Form.FUNCTION;
        return new Routine(name, owner, form, parameters, TypeName.NONE, body, in.from(first));
    }

    private Routine.Parameter parameter() {
        boolean takesRest = in.sees("...");
        return new Routine.Parameter((takesRest ? in.take() : in.word()).name(), TypeName.NONE, null, takesRest);
    }

    @Override
    @Nullable
    Expression ownOperand() {
        Token first = in.peek();
        if (in.sees("function")) {
            Routine routine = function();
            return new Expression.Lambda(routine, routine.range());
        } else if (in.sees("{")) {
            List<Expression> parts = listed("{", "}", this::entry);
            boolean list = !parts.isEmpty() && parts.stream().noneMatch(Expression.Named.class::isInstance);
            return list ? new Expression.Items(parts, in.from(first)) : new Expression.Fields(parts, in.from(first));
        }
        return in.accept("...") ? new Expression.Opaque(first.range()) : null;
    }

    private Expression entry() {
        Token first = in.peek();
        if (in.sees("[")) {
            String key = keyOf(in.peek(1));
            in.skip();
            in.expect("=");
            return new Expression.Named(key, expression(), in.from(first));
        }
        return first.isWord() && in.peek(1).is("=") ? named() : expression();
    }

    @Override
    @Nullable
    Expression ownSuffix(Expression operand) {
        boolean named = operand instanceof Expression.Name || operand instanceof Expression.Member;
        if (in.sees(":")) {
            return member(operand);
        } else if (named && (in.sees("{") || in.peek().kind() == Token.Kind.TEXT)) {
            return new Expression.Call(operand, List.of(operand()), in.from(operand.range()));
        }
        return null;
    }

    @Override
    void skipStatement() {
        int depth = 0;
        do {
            depth += change(in.peek());
            in.skip();
        } while (!in.atEnd() && (depth > 0 || !(in.peek().startsLine() || in.seesAny(ENDING))));
    }
}
