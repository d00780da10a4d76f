package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Limits;
import hitboxlab.lang.syntax.SourceRange;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** This class keeps a parser's place in the tokens. */
final class Tokens {
    /** Brackets, blocks and signs each nest up to the limit, and here they add up. */
    private static final int DEEPEST = Limits.DEPTH + 10;

    final CodeLanguage language;
    final List<String> words;
    final Set<String> typesUsed = new HashSet<>();
    private final List<Token> tokens;
    private final int[] closers;
    private int at;
    private int depth;

    Tokens(String source, CodeLanguage language) {
        this.language = language;
        Lexer lexer = new Lexer(source, language);
        words = lexer.words;
        tokens = language.isC() && words.contains("define") ? new Macros().expand(lexer.tokens, 0) : lexer.tokens;
        closers = Brackets.closersOf(tokens);
    }

    Token peek() {
        return peek(0);
    }

    /** Past either end there is only the END. */
    Token peek(int ahead) {
        int position = at + ahead;
        return tokens.get(position < 0 || position >= tokens.size() ? tokens.size() - 1 : position);
    }

    Token last() {
        return peek(-1);
    }

    boolean atEnd() {
        return peek().kind() == Token.Kind.END;
    }

    boolean sees(String spelling) {
        return peek().is(spelling);
    }

    boolean seesAny(Set<String> spellings) {
        return peek().isIn(spellings);
    }

    Token take() {
        Token token = peek();
        if (atEnd()) {
            throw token.range().rejected("code.ends");
        }
        at++;
        return token;
    }

    boolean accept(String spelling) {
        boolean found = sees(spelling);
        at += found ? 1 : 0;
        return found;
    }

    Token expect(String spelling) {
        if (!sees(spelling)) {
            throw Slips.missing(this, spelling);
        }
        return take();
    }

    Token word() {
        if (!peek().isWord()) {
            throw Slips.unexpected(this);
        }
        return take();
    }

    /** It says how far ahead the token after a bracket's partner is. */
    int afterBracket(int ahead) {
        return closers[at + ahead] - at + 1;
    }

    /** It passes one token, or all of a pair of brackets. */
    void skip() {
        if (peek().opens()) {
            at += afterBracket(0);
        } else {
            take();
        }
    }

    /** It passes all up to the first of these that is not inside a further pair of brackets. */
    void skipTo(String... stops) {
        while (!seesAny(Set.of(stops))) {
            skip();
        }
    }

    void advance(int count) {
        at += count;
    }

    int position() {
        return at;
    }

    void goTo(int position) {
        at = position;
    }

    List<Token> since(int position) {
        return tokens.subList(position, at);
    }

    /** The range runs from a token that was taken through the last one. */
    SourceRange from(Token first) {
        return from(first.range());
    }

    SourceRange from(SourceRange first) {
        return first.through(last().range());
    }

    void descend() {
        if (++depth > DEEPEST) {
            throw peek().range().pastLimit("code.deep", Limits.DEPTH);
        }
    }

    void ascend() {
        depth--;
    }

    int depth() {
        return depth;
    }

    void ascendTo(int outer) {
        depth = outer;
    }
}
