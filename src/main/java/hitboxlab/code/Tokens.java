package hitboxlab.code;

import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parsers' shared place in the tokens, and what they have noticed on the way. */
final class Tokens {
    private static final List<String> OPENERS = List.of("(", "[", "{");
    private static final List<String> CLOSERS = List.of(")", "]", "}");

    final boolean python;
    private final List<Token> all;
    private final Map<Integer, Integer> closers = new HashMap<>();
    private int next;
    private int depth;

    /** A type as Java or C# declares it was seen, so / truncates between whole numbers. */
    boolean sawDeclaredType;

    boolean sawScript;

    /** A value went into an int without a cast, which compiles only if the rectangles hold whole numbers. */
    boolean needsWholeNumbers;

    /** The type of the x, y, width and height that a pasted class declares. */
    @Nullable
    NumberKind fieldType;

    Tokens(String source, boolean python) {
        this.python = python;
        all = Lexer.tokens(source, python);
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < all.size(); i++) {
            Token token = all.get(i);
            if (OPENERS.contains(token.text())) {
                open.push(i);
            } else if (CLOSERS.contains(token.text())) {
                if (open.isEmpty()
                        || OPENERS.indexOf(all.get(open.element()).text()) != CLOSERS.indexOf(token.text())) {
                    throw token.span().refusal("code.unexpected", token.text());
                }
                closers.put(open.pop(), i);
            }
        }
        if (!open.isEmpty()) {
            Token unclosed = all.get(open.element());
            throw unclosed.span().refusal("code.unclosed", unclosed.text());
        }
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return all.get(Math.max(0, Math.min(all.size() - 1, next + ahead)));
    }

    boolean at(String text) {
        return peek().is(text);
    }

    boolean atEnd() {
        return at("");
    }

    Token take() {
        Token token = peek();
        skip(1);
        return token;
    }

    void skip(int count) {
        next = Math.min(all.size() - 1, next + count);
    }

    /** How far ahead the token after a bracketed group is; for any other token, just the one after it. */
    int past(int ahead) {
        return closers.getOrDefault(next + ahead, next + ahead) + 1 - next;
    }

    void skipGroup() {
        skip(past(0));
    }

    boolean accept(String text) {
        boolean found = at(text);
        skip(found ? 1 : 0);
        return found;
    }

    SourceRange expect(String text) {
        if (!at(text)) {
            throw peek().span().refusal("code.expected", text, found());
        }
        return take().span();
    }

    Token name() {
        if (!peek().isName()) {
            throw unexpected();
        }
        return take();
    }

    Halt unexpected() {
        return atEnd()
                ? peek().span().refusal("code.ends")
                : peek().span().refusal("code.unexpected", BadInput.quote(peek().text()));
    }

    private Message found() {
        return atEnd() ? Message.of("code.end") : Message.of("code.quoted", BadInput.quote(peek().text()));
    }

    /** From a span to the token just taken. */
    SourceRange since(SourceRange first) {
        return first.through(peek(-1).span());
    }

    /** The outermost level is not nested in anything, so it does not count. */
    void descend() {
        if (depth++ > Limits.DEPTH + 1) {
            throw peek().span().refusal("code.deep", Limits.DEPTH);
        }
    }

    void ascend(int levels) {
        depth -= levels;
    }

    /** How far ahead the token after a type is, for a type as any of the five languages writes it. */
    int pastType(int ahead) {
        int end = past(ahead);
        while (!peek(end).startsLine() || peek(end).is("|")) {
            if (List.of(".", "|").contains(peek(end).text())) {
                end = past(end + 1);
            } else if (peek(end).is("[") && (python || peek(end + 1).is("]"))) {
                end = past(end);
            } else if (peek(end).is("<")
                    && peek(end + 1).isName()
                    && peek(end + 2).is(">")) {
                end += 3;
            } else {
                break;
            }
        }
        return end;
    }

    /** Skips ": type", which changes no value. */
    void skipAnnotation() {
        if (accept(":")) {
            skip(pastType(0));
        }
    }

    void skipRestOfLine() {
        do {
            skipGroup();
        } while (!peek().startsLine() && !peek(-1).is(";") && !at("}"));
    }
}
