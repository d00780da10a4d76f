package hitboxlab.widgets;

/** The shape that a view is built in. Text never shrinks to fit: panels move, or are dropped. */
public enum LayoutMode {
    /** Room for three columns. */
    WIDE,
    /** A 4:3 screen such as 1024x768. */
    MEDIUM,
    /** Down to 800x600. */
    SMALL,
    /** Only what fits at a size that a class can read. */
    PRESENTING;

    /** The width is in unscaled pixels. */
    public static LayoutMode forWindow(double width) {
        if (width >= 1260) {
            return WIDE;
        }
        return width >= 1000 ? MEDIUM : SMALL;
    }

    public boolean isPresenting() {
        return this == PRESENTING;
    }
}
