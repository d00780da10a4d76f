package hitboxlab.code;

import java.util.ArrayList;
import java.util.List;

/** Cuts a listing into tokens and drops its comments. Anything unknown becomes a token, for the parser to refuse. */
final class Lexer {
    private static final List<String> SYMBOLS = List.of(
            "===", "!==", "<=", ">=", "==", "!=", "&&", "||", "=>", "->", "+=", "-=", "*=", "/=", "++", "--", "**",
            "//", ">>");

    private final String source;
    private final boolean python;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int line = 1;
    private int lineStart;
    private int brackets;
    private boolean startsLine = true;

    private Lexer(String source, boolean python) {
        this.source = source;
        this.python = python;
    }

    static List<Token> tokens(String source, boolean python) {
        Lexer lexer = new Lexer(source, python);
        while (lexer.at < source.length()) {
            lexer.next();
        }
        lexer.startsLine = true;
        lexer.emit(source.length());
        return lexer.tokens;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean startsName(char c) {
        return Character.isLetter(c) || c == '_' || c == '$';
    }

    private void next() {
        char c = source.charAt(at);
        if (c == '\n') {
            // In Python a line goes on inside brackets.
            startsLine |= !python || brackets == 0;
            skipTo(at + 1);
        } else if (Character.isWhitespace(c)) {
            at++;
        } else if (source.startsWith("\\\n", at)) {
            skipTo(at + 2);
        } else if (c == '#' || (!python && source.startsWith("//", at))) {
            int end = source.indexOf('\n', at);
            skipTo(end < 0 ? source.length() : end);
        } else if (source.startsWith("/*", at)) {
            skipTo(after("*/", at + 2));
        } else if (source.startsWith("\"\"\"", at) || source.startsWith("'''", at)) {
            skipTo(after(source.substring(at, at + 3), at + 3));
        } else if (c == '"' || c == '\'') {
            emit(after(String.valueOf(c), at + 1));
        } else if (startsName(c) || isDigit(c) || (c == '.' && isDigit(charAt(at + 1)))) {
            emit(endOfWord(!startsName(c)));
        } else {
            brackets = Math.max(0, brackets + ("([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0));
            emit(at + symbolLength());
        }
    }

    private int symbolLength() {
        for (String symbol : SYMBOLS) {
            if (source.startsWith(symbol, at)) {
                return symbol.length();
            }
        }
        return Character.charCount(source.codePointAt(at));
    }

    private int endOfWord(boolean number) {
        int end = at + 1;
        while (startsName(charAt(end))
                || isDigit(charAt(end))
                || (number
                        && (charAt(end) == '.'
                                || ("+-".indexOf(charAt(end)) >= 0 && "eE".indexOf(charAt(end - 1)) >= 0)))) {
            end++;
        }
        return end;
    }

    private char charAt(int index) {
        return index < source.length() ? source.charAt(index) : ' ';
    }

    private int after(String closer, int from) {
        int end = source.indexOf(closer, from);
        if (end < 0) {
            throw new SourceRange(at, at, line, at - lineStart + 1, line)
                    .refusal("code.unclosed", source.substring(at, from));
        }
        return end + closer.length();
    }

    private void emit(int end) {
        tokens.add(new Token(
                source.substring(at, end), new SourceRange(at, end, line, at - lineStart + 1, line), startsLine));
        startsLine = false;
        skipTo(end);
    }

    private void skipTo(int end) {
        for (; at < end; at++) {
            if (source.charAt(at) == '\n') {
                line++;
                lineStart = at + 1;
            }
        }
    }
}
