package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.SystemInfo;
import hitboxlab.check.Request;
import hitboxlab.shell.model.ViewName;
import hitboxlab.widgets.Command;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.MenuElement;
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
        await(() -> !shortcuts().isEmpty());
        assertThat(shortcuts())
                .contains(KeyStroke.getKeyStroke(KeyEvent.VK_S, Command.CTRL))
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

    private List<KeyStroke> shortcuts() {
        return onSwingThread(() -> keysIn(frame.getJMenuBar()).toList());
    }

    private static Stream<KeyStroke> keysIn(MenuElement element) {
        return element instanceof JMenuItem item && item.getClientProperty(Command.class) instanceof Command command
                ? command.keys().stream()
                : Stream.of(element.getSubElements()).flatMap(SystemKeysIT::keysIn);
    }
}
