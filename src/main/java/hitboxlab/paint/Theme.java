package hitboxlab.paint;

public enum Theme {
    LIGHT,
    DARK
}
