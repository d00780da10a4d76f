package hitboxlab.lang.syntax;

/** A change to the text: what stands from start up to end gives way to the new text. */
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
