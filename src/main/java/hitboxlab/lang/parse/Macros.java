package hitboxlab.lang.parse;

import hitboxlab.files.TextFile;
import hitboxlab.lang.syntax.Limits;
import hitboxlab.lang.syntax.SourceRange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * This class expands C's #define. A macro is replaced token for token, as the compiler does it, so that missing
 * brackets have their real effect. One that stands for a single number becomes a constant, which keeps its name.
 */
final class Macros {
    private static final int MOST_TOKENS = 2 * TextFile.MOST_CHARACTERS;

    private record Macro(@Nullable List<String> parameters, List<Token> body) {}

    private final Map<String, Macro> defined = new HashMap<>();
    private final Deque<String> expanding = new ArrayDeque<>();
    private int made;

    /** The depth counts the macros that are being expanded around these tokens. */
    List<Token> expand(List<Token> tokens, int depth) {
        List<Token> out = new ArrayList<>();
        int at = 0;
        while (at < tokens.size()) {
            Token token = tokens.get(at);
            Macro macro = token.isWord() && !expanding.contains(token.text()) ? defined.get(token.text()) : null;
            boolean called = at + 1 < tokens.size() && tokens.get(at + 1).is("(");
            if (++made > MOST_TOKENS || depth > Limits.DEPTH) {
                throw token.range().pastLimit("code.deep", Limits.DEPTH);
            } else if (token.is("#") && token.startsLine() && at + 2 < tokens.size() && depth == 0) {
                at = define(tokens, at + 2, out);
            } else if (macro != null && (macro.parameters == null || called)) {
                at = use(macro, tokens, at, depth, out);
            } else {
                out.add(token);
                at++;
            }
        }
        return out;
    }

    private int define(List<Token> tokens, int named, List<Token> out) {
        Token name = tokens.get(named);
        if (!name.isWord()) {
            return named;
        }
        int end = named + 1;
        while (!tokens.get(end).startsLine()) {
            end++;
        }
        List<Token> body = tokens.subList(named + 1, end);
        List<String> parameters = null;
        if (!body.isEmpty()
                && body.get(0).is("(")
                && body.get(0).range().start() == name.range().end()) {
            List<Token> head = body.stream().takeWhile(token -> !token.is(")")).toList();
            parameters = head.stream().filter(Token::isWord).map(Token::text).toList();
            body = body.subList(Math.min(body.size(), head.size() + 1), body.size());
        }
        if (parameters == null && body.size() == 1 && body.get(0).kind() == Token.Kind.NUMBER) {
            out.addAll(List.of(
                    placed(Token.Kind.WORD, "const", name.range()),
                    placed(Token.Kind.WORD, "auto", name.range()),
                    name,
                    placed(Token.Kind.SYMBOL, "=", name.range()),
                    body.get(0),
                    placed(Token.Kind.SYMBOL, ";", name.range())));
        } else {
            defined.put(name.text(), new Macro(parameters, body));
        }
        return end;
    }

    private int use(Macro macro, List<Token> tokens, int at, int depth, List<Token> out) {
        List<List<Token>> arguments = new ArrayList<>();
        int last = macro.parameters == null ? at : readArguments(tokens, at + 1, arguments);
        SourceRange place = tokens.get(at).range().through(tokens.get(last).range());
        List<Token> replaced = new ArrayList<>();
        for (Token token : macro.body) {
            int parameter = macro.parameters == null ? -1 : macro.parameters.indexOf(token.text());
            if (parameter >= 0 && parameter < arguments.size()) {
                replaced.addAll(expand(arguments.get(parameter), depth + 1));
            } else {
                replaced.add(placed(token.kind(), token.text(), place));
            }
        }
        made += replaced.size();
        expanding.push(tokens.get(at).text());
        out.addAll(expand(replaced, depth + 1));
        expanding.pop();
        return last + 1;
    }

    /** It gives the position of the closing bracket. */
    private int readArguments(List<Token> tokens, int opening, List<List<Token>> arguments) {
        int depth = 0;
        int start = opening + 1;
        for (int i = opening; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            made++;
            depth += token.opens() ? 1 : token.closes() ? -1 : 0;
            if (depth == 0 || (depth == 1 && token.is(","))) {
                arguments.add(tokens.subList(start, i));
                start = i + 1;
            }
            if (depth == 0) {
                return i;
            }
        }
        throw tokens.get(opening).range().rejected("code.unclosed", "(");
    }

    private static Token placed(Token.Kind kind, String text, SourceRange range) {
        return new Token(kind, text, range, false, 0);
    }
}
