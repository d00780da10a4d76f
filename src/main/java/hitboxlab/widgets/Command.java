package hitboxlab.widgets;

import com.formdev.flatlaf.util.SystemInfo;
import hitboxlab.text.Message;
import java.awt.event.InputEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Something the user can ask for. The menus, the key bindings and the keyboard help are all made from these. */
public record Command(
        Message title,
        List<KeyStroke> keys,
        Action action,
        BooleanSupplier enabled,
        @Nullable BooleanSupplier checked) {
    public static final int SHIFT = InputEvent.SHIFT_DOWN_MASK;
    public static final int ALT = InputEvent.ALT_DOWN_MASK;

    /** This is the Command key on macOS. */
    public static final int CTRL = SystemInfo.isMacOS ? InputEvent.META_DOWN_MASK : InputEvent.CTRL_DOWN_MASK;

    /** What a command does. It is a repeat when its key is being held down. */
    public interface Action {
        void run(boolean repeat);
    }

    public static Command of(String key, Runnable action) {
        return of(Message.of(key), action);
    }

    public static Command of(Message title, Runnable action) {
        return repeating(title, repeat -> action.run());
    }

    public static Command repeating(Message title, Action action) {
        return new Command(title, List.of(), action, () -> true, null);
    }

    public Command on(int keyCode) {
        return on(0, keyCode);
    }

    public Command on(int modifiers, int keyCode) {
        List<KeyStroke> more = new ArrayList<>(keys);
        more.add(KeyStroke.getKeyStroke(keyCode, modifiers));
        return new Command(title, more, action, enabled, checked);
    }

    /** The command ignores repeats, since a switch would flicker while its key is held. */
    public Command once() {
        return new Command(
                title,
                keys,
                repeat -> {
                    if (!repeat) {
                        action.run(false);
                    }
                },
                enabled,
                checked);
    }

    Command precededBy(Runnable first) {
        return new Command(
                title,
                keys,
                repeat -> {
                    first.run();
                    action.run(repeat);
                },
                enabled,
                checked);
    }

    public Command enabledIf(BooleanSupplier condition) {
        return new Command(title, keys, action, condition, checked);
    }

    public Command checkedIf(BooleanSupplier condition) {
        return new Command(title, keys, action, enabled, condition);
    }

    public void run() {
        action.run(false);
    }
}
