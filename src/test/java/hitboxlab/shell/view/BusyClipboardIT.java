package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.text.Message;
import hitboxlab.widgets.BusyClipboard;
import hitboxlab.widgets.Command;
import java.awt.event.KeyEvent;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BusyClipboardIT extends WindowTestBase {
    private static final String BUSY = "error.clipboard.busy";
    private static final List<Integer> COPY_CUT_AND_PASTE = List.of(KeyEvent.VK_C, KeyEvent.VK_X, KeyEvent.VK_V);

    private final BusyClipboard clipboard = BusyClipboard.install();

    @AfterEach
    void freeTheClipboard() {
        clipboard.close();
    }

    private void isRefused(Runnable use) {
        use.run();
        awaitNotice(BUSY);
        assertThat(app.notices().all()).containsExactly(Message.of(BUSY));
        act(app.notices()::dismiss);
    }

    @Test
    void theWindowsCommandsSaySo() {
        open("EXPLORE", false);
        isRefused(() -> chord(Command.CTRL, KeyEvent.VK_C));
        isRefused(() -> chord(Command.CTRL | Command.SHIFT, KeyEvent.VK_C));
        isRefused(() -> chord(Command.CTRL, KeyEvent.VK_V));
        isRefused(() -> export("function", "Copy"));
    }

    @Test
    void theEditorSaysSoAndACutLosesNothing() {
        open("MY_CODE", false);
        paste("return a.x < b.x;");
        window.textBox("editor").click().selectAll();
        for (int key : COPY_CUT_AND_PASTE) {
            isRefused(() -> chord(Command.CTRL, key));
            window.textBox("editor").requireText("return a.x < b.x;");
        }
        isRefused(() -> chooseInMenu("Edit", "Copy code"));
    }

    @Test
    void aNumberFieldSaysSo() {
        open("EXPLORE", false);
        showTheNumbers();
        String number = window.textBox("r1-width").click().selectAll().text();
        chord(Command.CTRL, KeyEvent.VK_X);
        named("field-error");
        assertThat(window.label("field-error").text()).startsWith("Another program is using the clipboard");
        window.textBox("r1-width").requireText(number);
    }
}
