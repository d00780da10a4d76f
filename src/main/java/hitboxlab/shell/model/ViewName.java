package hitboxlab.shell.model;

/** The program's views, in the order of their tabs. */
public enum ViewName {
    EXPLORE,
    LESSON,
    GAMES,
    MY_CODE
}
