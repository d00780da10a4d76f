package hitboxlab.ui.parts;

import java.awt.KeyboardFocusManager;
import javax.swing.JComponent;
import javax.swing.JRootPane;

/** The component of a window that has the keyboard when nothing else needs it. */
public final class Focus {
    private Focus() {}

    public static void setHome(JRootPane root, JComponent home) {
        root.putClientProperty(Focus.class, home);
    }

    public static void goHome(JComponent from) {
        // Focus moves only after the present event, too late for a drag that should start from the typed number.
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner()
                instanceof NumberField field) {
            field.commit();
        }
        JRootPane root = from.getRootPane();
        if (root != null && root.getClientProperty(Focus.class) instanceof JComponent home) {
            home.requestFocusInWindow();
        }
    }
}
