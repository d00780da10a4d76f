package hitboxlab.paint;

/** The sizes and weights of text. None is smaller than 12. */
public enum TextStyle {
    SMALL(12),
    SMALL_STRONG(12),
    BODY(13),
    STRONG(13),
    LEAD(16),
    TITLE(15),
    HEADLINE(21),
    CODE(12),
    CODE_LARGE(16);

    final float size;

    TextStyle(float size) {
        this.size = size;
    }

    public double lineHeight() {
        return Math.round(size * 1.42);
    }
}
