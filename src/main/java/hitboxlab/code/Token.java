package hitboxlab.code;

/** A name, a number, a string or a symbol. The last token of a listing has no text. */
record Token(String text, SourceRange span, boolean startsLine) {
    boolean is(String wanted) {
        return text.equals(wanted);
    }

    boolean isNumber() {
        return !text.isEmpty() && (Lexer.isDigit(text.charAt(0)) || (text.length() > 1 && text.charAt(0) == '.'));
    }

    boolean isName() {
        return !text.isEmpty() && Lexer.startsName(text.charAt(0));
    }

    boolean isString() {
        return text.startsWith("\"") || text.startsWith("'");
    }
}
