package hitboxlab.widgets;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Gives the keyboard back to a view's home component, such as the stage, when nothing else needs it. */
public final class Focus {
    private Focus() {}

    public static void setHome(JRootPane root, JComponent home) {
        root.putClientProperty(Focus.class, home);
        // Swing's Tab order takes in only the components that have key bindings.
        home.getInputMap().put(KeyStroke.getKeyStroke(KeyEvent.VK_UNDEFINED, 0), "none");
    }

    public static void goHome(JComponent from) {
        // Focus moves only after the present event, too late for a drag that should start from the typed number.
        commitTyping();
        JRootPane root = from.getRootPane();
        if (root != null && root.getClientProperty(Focus.class) instanceof JComponent home) {
            home.requestFocusInWindow();
        }
    }

    /** Takes the number that is being typed into a field, if any. */
    public static void commitTyping() {
        if (owner() instanceof NumberField field) {
            field.commit();
        }
    }

    /** The component that has the keyboard, or will have it again when the open menu closes. */
    public static @Nullable Component owner() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
    }
}
