package hitboxlab.ui.parts;

import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;

/** The component of a window that has the keyboard when nothing else needs it. */
public final class Focus {
    private Focus() {}

    public static void setHome(JRootPane root, JComponent home) {
        root.putClientProperty(Focus.class, home);
        // Swing's Tab order takes in only the components that have key bindings.
        home.getInputMap().put(KeyStroke.getKeyStroke(KeyEvent.VK_UNDEFINED, 0), "none");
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
