package hitboxlab.app;

public enum Theme {
    LIGHT,
    DARK
}
