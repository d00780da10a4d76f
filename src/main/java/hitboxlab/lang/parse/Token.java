package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.text.BadInput;
import java.util.Set;

/** A token is a word, number, text or symbol. The indent is that of its line, in columns. */
record Token(Kind kind, String text, SourceRange range, boolean startsLine, int indent) {
    enum Kind {
        WORD,
        NUMBER,
        TEXT,
        SYMBOL,
        END
    }

    /** A quoted "if" is not the keyword. */
    boolean is(String spelling) {
        return kind != Kind.TEXT && text.equals(spelling);
    }

    boolean isIn(Set<String> spellings) {
        return kind != Kind.TEXT && spellings.contains(text);
    }

    boolean isWord() {
        return kind == Kind.WORD;
    }

    boolean opens() {
        return is("(") || is("[") || is("{");
    }

    boolean closes() {
        return is(")") || is("]") || is("}");
    }

    boolean compares() {
        return is("<") || is(">") || is("<=") || is(">=");
    }

    Expression.Symbol symbol() {
        return new Expression.Symbol(text, range);
    }

    Expression.Name name() {
        return new Expression.Name(text, range);
    }

    String quoted() {
        return BadInput.quote(text);
    }
}
