package hitboxlab.lang.syntax;

/** An edit replaces what stands from start up to end with the new text. */
public record Edit(int start, int end, String text) {
    public static Edit replacing(SourceRange range, String text) {
        return new Edit(range.start(), range.end(), text);
    }

    public static Edit inserting(int at, String text) {
        return new Edit(at, at, text);
    }

    public String appliedTo(String source) {
        return source.substring(0, start) + text + source.substring(end);
    }
}
