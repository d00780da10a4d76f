package hitboxlab.widgets;

import hitboxlab.text.Message;

/** What a view may ask of the program around it. It lets the shell know the views while no view knows the shell. */
public interface ViewHost {
    /** The user may have turned animation off. */
    boolean hasMotion();

    boolean isPresenting();

    /** Says something that may be missed without harm. */
    void showNotice(Message notice);

    /** Tells of an error or a loss, which stays until it could be read. */
    void showError(Message error);

    /** Has the view built again, for when it needs other components. */
    void rebuild();
}
