package hitboxlab.ui;

import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.NumberField;
import hitboxlab.ui.parts.Section;
import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Runs commands from the keyboard, wherever the focus is in one window. Key bindings would not do:
 * many Swing controls swallow the arrow and page keys, and a change of theme gives them back.
 */
final class Keys implements KeyEventDispatcher {
    private static final Set<Integer> CARET_KEYS = Set.of(
            KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT, KeyEvent.VK_UP, KeyEvent.VK_DOWN, KeyEvent.VK_HOME, KeyEvent.VK_END);

    private final JFrame frame;
    private final Supplier<List<Section>> sections;
    private final Runnable focusHome;
    private final Runnable escape;
    private @Nullable KeyStroke held;

    Keys(JFrame frame, Supplier<List<Section>> sections, Runnable focusHome, Runnable escape) {
        this.frame = frame;
        this.sections = sections;
        this.focusHome = focusHome;
        this.escape = escape;
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_RELEASED) {
            held = null;
        }
        Component focus = event.getComponent();
        if (event.getID() != KeyEvent.KEY_PRESSED || !isOurs(focus)) {
            return false;
        }
        // A mouse button that is down shows up among the modifiers, and must not change what a key means.
        int modifiers = event.getModifiersEx()
                & (Command.SHIFT | Command.ALT | InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK);
        KeyStroke stroke = KeyStroke.getKeyStroke(event.getKeyCode(), modifiers);
        boolean repeat = stroke.equals(held);
        held = stroke;
        boolean handled =
                focus instanceof NumberField field ? inField(field, stroke, repeat) : elsewhere(stroke, repeat);
        if (handled) {
            event.consume();
        }
        return handled;
    }

    private boolean isOurs(Component focus) {
        return frame.equals(focus instanceof Window ? focus : SwingUtilities.getWindowAncestor(focus))
                && MenuSelectionManager.defaultManager().getSelectedPath().length == 0;
    }

    private boolean inField(NumberField field, KeyStroke stroke, boolean repeat) {
        int key = stroke.getKeyCode();
        if (key == KeyEvent.VK_ESCAPE) {
            field.revert();
            focusHome.run();
        } else if (key == KeyEvent.VK_ENTER) {
            if (field.commit()) {
                focusHome.run();
            }
        } else if (field.isEdited() && stroke.equals(KeyStroke.getKeyStroke(KeyEvent.VK_Z, Command.CTRL))) {
            field.revert();
        } else {
            return !CARET_KEYS.contains(key) && run(stroke, repeat);
        }
        return true;
    }

    private boolean elsewhere(KeyStroke stroke, boolean repeat) {
        if (stroke.getKeyCode() == KeyEvent.VK_ESCAPE) {
            escape.run();
            return true;
        }
        return run(stroke, repeat);
    }

    private boolean run(KeyStroke stroke, boolean repeat) {
        for (Section section : sections.get()) {
            for (Command command : section.commands()) {
                if (command.keys().contains(stroke) && command.enabled().getAsBoolean()) {
                    command.action().run(repeat);
                    return true;
                }
            }
        }
        return false;
    }
}
