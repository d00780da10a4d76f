package hitboxlab.shell.view;

import java.awt.event.KeyEvent;
import javax.swing.text.JTextComponent;

/** Tells a key that types a character from a shortcut. Many keyboards need AltGr or Option for brackets and bars. */
final class TypedKeys {
    private TypedKeys() {}

    /** Only text components type. A plain letter or dead key is never a shortcut there anyway. */
    static boolean typesWithAModifier(KeyEvent event) {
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
