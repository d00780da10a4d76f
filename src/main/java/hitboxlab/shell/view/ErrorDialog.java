package hitboxlab.shell.view;

import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.shell.model.App;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.SystemClipboard;
import java.awt.EventQueue;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.io.PrintWriter;
import java.io.StringWriter;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** Tells of an unexpected error, one at a time, and leaves the window working. */
final class ErrorDialog implements Thread.UncaughtExceptionHandler {
    private final JFrame owner;
    private final AppearanceSwitcher appearances;
    /** Whoever was listening before this window, such as a test, still hears of every error. */
    private final Thread.@Nullable UncaughtExceptionHandler earlier = Thread.getDefaultUncaughtExceptionHandler();

    private @Nullable JDialog open;

    ErrorDialog(JFrame owner, AppearanceSwitcher appearances) {
        this.owner = owner;
        this.appearances = appearances;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        String details = appearances
                .current()
                .words()
                .say(
                        "error.unexpected.details",
                        App.version(),
                        Runtime.version(),
                        System.getProperty("os.name"),
                        trace);
        System.err.println(details);
        if (earlier != null) {
            earlier.uncaughtException(thread, error);
        }
        EventQueue.invokeLater(() -> show(details));
    }

    private void show(String details) {
        if (!owner.isDisplayable() || (open != null && open.isDisplayable())) {
            return;
        }
        Appearance appearance = appearances.current();
        JDialog dialog = new JDialog(owner, appearance.words().say("app.name"));
        open = dialog;
        JTextArea text = new JTextArea(details, 6, 60);
        text.setName("error-details");
        text.setEditable(false);
        JPanel panel = Controls.panel(
                appearance.colors().card(), "insets 14, gap 8, wrap 1, fill", "[fill]", "[][grow, fill][]");
        panel.add(Controls.label(
                appearance,
                appearance.words().say("error.unexpected"),
                TextStyle.BODY,
                appearance.colors().ink()));
        panel.add(new JScrollPane(text));
        panel.add(
                Controls.button(
                        appearance,
                        "copy-details",
                        "button.copy-details",
                        Command.of("button.copy-details", () -> copy(details, dialog))),
                "split 2, growx 0, gapleft push");
        panel.add(
                Controls.button(appearance, "close", "button.close", Command.of("button.close", dialog::dispose)),
                "growx 0");
        dialog.setContentPane(panel);
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.pack();
        dialog.setLocationRelativeTo(owner);
        dialog.setVisible(true);
    }

    /** The window's own notices may be what broke, so a dialog tells of a busy clipboard. */
    private void copy(String details, JDialog dialog) {
        SystemClipboard.put(
                new StringSelection(details),
                busy -> JOptionPane.showMessageDialog(
                        dialog,
                        appearances.current().words().say(busy),
                        dialog.getTitle(),
                        JOptionPane.WARNING_MESSAGE));
    }
}
