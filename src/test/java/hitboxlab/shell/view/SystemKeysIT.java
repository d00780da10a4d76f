package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.SystemInfo;
import hitboxlab.check.Request;
import hitboxlab.shell.model.ViewName;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.MenuSection;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SystemKeysIT extends WindowTestBase {
    /** Keys that macOS, Windows or a Chinese input method acts on before a program sees them. Here ctrl is also Command. */
    private static final List<KeyStroke> TAKEN = Stream.of(
                    "ctrl H",
                    "ctrl M",
                    "ctrl alt H",
                    "ctrl SPACE",
                    "ctrl TAB",
                    "ctrl BACK_QUOTE",
                    "ctrl COMMA",
                    "ctrl PERIOD",
                    "ctrl ESCAPE",
                    "ctrl F1",
                    "ctrl F5",
                    "ctrl alt D",
                    "ctrl shift 3",
                    "ctrl shift 4",
                    "ctrl shift 5",
                    "ctrl shift 0",
                    "ctrl shift Q",
                    "ctrl shift F",
                    "ctrl shift SLASH",
                    "alt F4",
                    "alt TAB",
                    "alt SPACE",
                    "shift SPACE",
                    "F11")
            .map(key -> KeyStroke.getKeyStroke(SystemInfo.isMacOS ? key.replace("ctrl", "meta") : key))
            .toList();

    @ParameterizedTest
    @EnumSource(ViewName.class)
    void noShortcutIsOneThatTheSystemTakes(ViewName view) {
        open(view.name(), false);

        assertThat(shortcuts())
                .contains(
                        KeyStroke.getKeyStroke(KeyEvent.VK_S, Command.CTRL),
                        KeyStroke.getKeyStroke(KeyEvent.VK_0, Command.CTRL))
                .doesNotContainAnyElementsOf(TAKEN);
    }

    @ParameterizedTest
    @EnumSource
    void norIsOneOfAGameOnTheLearnersCode(Request.Subject tool) {
        open("MY_CODE", false);
        act(() -> app.myCode().use(app.myCode().editorOf(tool)));
        press(KeyEvent.VK_F7);
        await(() -> shortcuts().contains(KeyStroke.getKeyStroke(KeyEvent.VK_I, Command.CTRL)));
        assertThat(shortcuts())
                .doesNotContainAnyElementsOf(TAKEN)
                .contains(KeyStroke.getKeyStroke(KeyEvent.VK_E, Command.CTRL));
    }

    /** Those of commands that have no menu item are among them. */
    private List<KeyStroke> shortcuts() {
        return onSwingThread(() -> {
            Supplier<?> commands = (Supplier<?>) frame.getJMenuBar().getClientProperty(MenuSection.class);
            List<KeyStroke> keys = new ArrayList<>();
            for (Object section : (List<?>) commands.get()) {
                ((MenuSection) section).commands().forEach(command -> keys.addAll(command.keys()));
            }
            return keys;
        });
    }
}
