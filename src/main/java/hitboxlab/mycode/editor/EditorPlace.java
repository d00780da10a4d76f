package hitboxlab.mycode.editor;

/** Where the learner was in an editor. It outlives the editor, which is built anew with the window. */
public final class EditorPlace {
    /** The text that the offsets are in. */
    String text = "";

    int mark;
    int dot;
    int topLine;
    boolean hasKeyboard = true;
    /** Until the caret has been put somewhere, a paste is the whole window's, and takes the place of all the code. */
    boolean caretWasPlaced;
}
