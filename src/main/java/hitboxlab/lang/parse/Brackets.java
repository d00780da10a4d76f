package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.Edit;
import hitboxlab.lang.syntax.FaultException;
import hitboxlab.lang.syntax.Limits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** This class pairs up the brackets, and names the one that has no partner. */
final class Brackets {
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

    private Brackets() {}

    /** For each opening bracket, it gives the position of the token that closes it. */
    static int[] closersOf(List<Token> tokens) {
        int[] closers = new int[tokens.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.opens()) {
                open.push(i);
                // The braces of a function or two do not count against the limit.
                if (open.size() > Limits.DEPTH + 2) {
                    throw token.range().pastLimit("code.deep", Limits.DEPTH);
                }
            } else if (token.closes()) {
                if (open.isEmpty() || (tokens.get(open.getFirst()).is("{") && !token.is("}"))) {
                    throw token.range().rejected("code.unopened", token.text()).meaning("");
                } else if (!token.is(closerOf(tokens.get(open.getFirst())))) {
                    throw unclosed(tokens, open.getFirst(), i);
                }
                closers[open.pop()] = i;
            }
        }
        if (!open.isEmpty()) {
            int innermost = open.getFirst();
            throw unclosed(
                    tokens,
                    tokens.get(innermost).is("{") ? leftOpen(tokens, closers, innermost) : innermost,
                    tokens.size() - 1);
        }
        return closers;
    }

    /** A missing "}" makes every later one close the wrong block. The indents show where that begins. */
    private static int leftOpen(List<Token> tokens, int[] closers, int outermost) {
        int found = outermost;
        for (int i = outermost; i < tokens.size(); i++) {
            if (tokens.get(i).is("{") && closers[i] > 0) {
                Token closer = tokens.get(closers[i]);
                if (closer.startsLine() && closer.indent() < indentOfStatement(tokens, closers, i)) {
                    found = i;
                }
            }
        }
        return found;
    }

    /** After a condition of several lines, the brace belongs to the line on which the condition began. */
    private static int indentOfStatement(List<Token> tokens, int[] closers, int brace) {
        for (int i = brace - 2; i >= 0 && tokens.get(brace - 1).is(")"); i--) {
            if (closers[i] == brace - 1) {
                return tokens.get(i).indent();
            }
        }
        return tokens.get(brace).indent();
    }

    /** The closer most likely belongs where the statement ends. */
    private static FaultException unclosed(List<Token> tokens, int opener, int noticed) {
        Token token = tokens.get(opener);
        int end = token.is("{") ? noticed : opener + 1;
        while (end < noticed && !endsStatement(tokens.get(end), tokens.get(end - 1))) {
            end++;
        }
        return token.range()
                .rejected("code.unclosed", token.text())
                .mendedBy(Edit.inserting(tokens.get(end - 1).range().end(), closerOf(token)));
    }

    private static boolean endsStatement(Token token, Token before) {
        boolean nextLine = token.range().line() > before.range().lastLine();
        boolean goesOn = before.is("and") || before.is("or") || token.is("and") || token.is("or");
        return token.isIn(Set.of(";", "{", ":", "then", "return"))
                || (nextLine && !goesOn && token.isWord() && (before.closes() || before.kind() != Token.Kind.SYMBOL));
    }

    private static String closerOf(Token opener) {
        int kind = OPENERS.indexOf(opener.text());
        return CLOSERS.substring(kind, kind + 1);
    }
}
