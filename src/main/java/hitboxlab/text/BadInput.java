package hitboxlab.text;

/** Input that cannot be used, with the reason to show to whoever gave it. */
public final class BadInput extends Exception {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 24;

    private final transient Message reason;

    public BadInput(String key, Object... args) {
        super(key);
        reason = Message.of(key, args);
    }

    public Message reason() {
        return reason;
    }

    /** The user's own text, cut to one short line so that a message can quote it. */
    public static String quote(String text) {
        return quote(text, LONGEST_QUOTE);
    }

    public static String quote(String text, int longest) {
        StringBuilder quote = new StringBuilder();
        text.codePoints().limit(longest).forEach(c -> quote.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
        return quote.length() < text.length() ? quote + "..." : quote.toString();
    }
}
