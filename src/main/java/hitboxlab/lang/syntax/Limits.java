package hitboxlab.lang.syntax;

/** These limits keep a pasted function within bounded time and memory. */
public final class Limits {

    public static final int DEPTH = 200;
    public static final int STEPS = 10_000;
    public static final int DIGITS = 1_000;

    /** This many objects are copied from one frame to the next. Any beyond them are shared. */
    public static final int OBJECTS = 500;

    private Limits() {}
}
