package hitboxlab.shell.view;

import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;

/** How a key is written in the menus and the help: as on the keyboard, so the arrow keys are arrows. */
final class KeyNames {
    private KeyNames() {}

    static String of(KeyStroke stroke) {
        return modifiers(stroke)
                + switch (stroke.getKeyCode()) {
                    case KeyEvent.VK_LEFT -> "←";
                    case KeyEvent.VK_RIGHT -> "→";
                    case KeyEvent.VK_UP -> "↑";
                    case KeyEvent.VK_DOWN -> "↓";
                    case KeyEvent.VK_PERIOD -> ".";
                    default -> KeyEvent.getKeyText(stroke.getKeyCode());
                };
    }

    static String modifiers(KeyStroke stroke) {
        return stroke.getModifiers() == 0 ? "" : InputEvent.getModifiersExText(stroke.getModifiers()) + "+";
    }

    /** Has a plain menu item write its shortcut this way. */
    static void useIn(JMenuItem item) {
        item.setUI(new FlatMenuItemUI() {
            @Override
            protected FlatMenuItemRenderer createRenderer() {
                return new FlatMenuItemRenderer(menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter) {
                    @Override
                    protected String getTextForAccelerator(KeyStroke stroke) {
                        return of(stroke);
                    }
                };
            }
        });
    }
}
