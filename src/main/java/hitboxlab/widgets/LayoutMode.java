package hitboxlab.widgets;

/** The shape that a view is built in. Presenting drops whatever would not fit at a size that a class can read. */
public enum LayoutMode {
    DESK,
    PRESENTING_NARROW,
    PRESENTING_WIDE;

    public boolean isPresenting() {
        return this != DESK;
    }
}
