package hitboxlab.shell.view;

import hitboxlab.widgets.Command;
import hitboxlab.widgets.Focus;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.NumberField;
import hitboxlab.widgets.View;
import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.JFrame;
import javax.swing.JSlider;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/**
 * Runs commands from the keyboard, wherever the focus is in one window. Key bindings would not do:
 * many Swing controls swallow the arrow and page keys, and a change of theme gives them back.
 */
final class KeyDispatcher implements KeyEventDispatcher {
    private static final Set<Integer> CARET_KEYS = Set.of(
            KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT, KeyEvent.VK_UP, KeyEvent.VK_DOWN, KeyEvent.VK_HOME, KeyEvent.VK_END);

    private static final Map<Integer, Integer> KEYPAD = Map.of(
            KeyEvent.VK_KP_LEFT,
            KeyEvent.VK_LEFT,
            KeyEvent.VK_KP_RIGHT,
            KeyEvent.VK_RIGHT,
            KeyEvent.VK_KP_UP,
            KeyEvent.VK_UP,
            KeyEvent.VK_KP_DOWN,
            KeyEvent.VK_DOWN);

    private final JFrame frame;
    private final Supplier<View> view;
    private final Supplier<List<MenuSection>> sections;
    private final BooleanSupplier escape;

    private final Set<Integer> held = new HashSet<>();

    KeyDispatcher(JFrame frame, Supplier<View> view, Supplier<List<MenuSection>> sections, BooleanSupplier escape) {
        this.frame = frame;
        this.view = view;
        this.sections = sections;
        this.escape = escape;

        // A key that is let go in another window sends no release here.
        frame.addWindowFocusListener(new WindowAdapter() {
            @Override
            public void windowLostFocus(WindowEvent event) {
                held.clear();
            }
        });
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        int key = KEYPAD.getOrDefault(event.getKeyCode(), event.getKeyCode());
        if (event.getID() == KeyEvent.KEY_RELEASED) {
            held.remove(key);
            return view.get().steer(key, false, false);
        }
        Component focus = event.getComponent();
        if (event.getID() != KeyEvent.KEY_PRESSED || !isOurs(focus)) {
            return false;
        }
        if (typesWithAModifier(event)) {
            // Its character comes in an event of its own. Passed on, the press could open a menu.
            return true;
        }
        // A mouse button that is down shows up among the modifiers, and must not change what a key means.
        int modifiers = event.getModifiersEx()
                & (Command.SHIFT | Command.ALT | InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK);
        KeyStroke stroke = KeyStroke.getKeyStroke(key, modifiers);
        boolean repeat = !held.add(key);
        boolean handled = focus instanceof NumberField field
                ? inField(field, stroke, repeat)
                : focus instanceof JSlider slider
                        ? onSlider(slider, stroke, repeat)
                        : focus instanceof JTextComponent editor
                                ? inEditor(editor, stroke, repeat)
                                : elsewhere(focus, stroke, repeat);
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
            Focus.goHome(field);
        } else if (key == KeyEvent.VK_ENTER) {
            if (field.commit()) {
                Focus.goHome(field);
            }
        } else if (field.isEdited() && stroke.equals(KeyStroke.getKeyStroke(KeyEvent.VK_Z, Command.CTRL))) {
            field.revert();
        } else {
            if (CARET_KEYS.contains(key)
                    || isTyping(stroke)
                    || (key != KeyEvent.VK_V && field.getInputMap().get(stroke) != null)
                    || find(stroke).isEmpty()) {
                return false;
            }
            if (key != KeyEvent.VK_V) {
                field.commit();
            }
            run(stroke, repeat);
        }
        return true;
    }

    /** The function editor keeps every key that an editor has a use for, the page keys too. */
    private boolean inEditor(JTextComponent editor, KeyStroke stroke, boolean repeat) {
        if (stroke.getKeyCode() == KeyEvent.VK_ESCAPE) {
            Focus.goHome(editor);
            return true;
        }
        return editor.getInputMap().get(stroke) == null
                && !CARET_KEYS.contains(stroke.getKeyCode())
                && !isTyping(stroke)
                && run(stroke, repeat);
    }

    private boolean onSlider(JSlider slider, KeyStroke stroke, boolean repeat) {
        if (stroke.getKeyCode() == KeyEvent.VK_ESCAPE) {
            Focus.goHome(slider);
            return true;
        }
        return !CARET_KEYS.contains(stroke.getKeyCode()) && run(stroke, repeat);
    }

    private boolean elsewhere(Component focus, KeyStroke stroke, boolean repeat) {
        boolean pressesButton = focus instanceof AbstractButton && stroke.getKeyCode() == KeyEvent.VK_SPACE;
        if (stroke.getModifiers() == 0 && !pressesButton && view.get().steer(stroke.getKeyCode(), true, repeat)) {
            return true;
        }
        return (stroke.getKeyCode() == KeyEvent.VK_ESCAPE && escape.getAsBoolean()) || run(stroke, repeat);
    }

    private Optional<Command> find(KeyStroke stroke) {
        return sections.get().stream()
                .flatMap(section -> section.commands().stream())
                .filter(command ->
                        command.keys().contains(stroke) && command.enabled().getAsBoolean())
                .findFirst();
    }

    private boolean run(KeyStroke stroke, boolean repeat) {
        Optional<Command> found = find(stroke);
        found.ifPresent(command -> command.action().run(repeat));
        return found.isPresent();
    }

    /** Anything without Ctrl or Alt is text, apart from the page and function keys. */
    private static boolean isTyping(KeyStroke stroke) {
        int key = stroke.getKeyCode();
        boolean special = key == KeyEvent.VK_PAGE_DOWN
                || key == KeyEvent.VK_PAGE_UP
                || (key >= KeyEvent.VK_F1 && key <= KeyEvent.VK_F12);
        return !special && (stroke.getModifiers() & (Command.CTRL | Command.ALT)) == 0;
    }

    /** Many keyboards need AltGr or Option to type brackets and bars. In a text component such a key is no shortcut. */
    private static boolean typesWithAModifier(KeyEvent event) {
        int code = event.getKeyCode();
        char letter = event.getKeyChar();
        boolean dead = code >= KeyEvent.VK_DEAD_GRAVE && code <= KeyEvent.VK_DEAD_SEMIVOICED_SOUND;
        // Alt+3 as a shortcut still reports a "3". Option+3, and AltGr as Windows sends it, report what they type.
        boolean typesAnother = letter != KeyEvent.CHAR_UNDEFINED
                && !Character.isISOControl(letter)
                && Character.toUpperCase(letter) != code;
        return event.getComponent() instanceof JTextComponent
                && (event.isAltDown() || event.isAltGraphDown())
                && !event.isMetaDown()
                && (dead || typesAnother);
    }
}
