package hitboxlab.listing;

/** A name, a number or a symbol. The last token of a listing has no text. */
record Token(String text, Span span) {
    boolean isNumber() {
        return !text.isEmpty() && Character.isDigit(text.charAt(0));
    }

    boolean isName() {
        return !text.isEmpty() && Character.isLetter(text.charAt(0));
    }
}
