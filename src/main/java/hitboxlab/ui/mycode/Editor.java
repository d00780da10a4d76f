package hitboxlab.ui.mycode;

import hitboxlab.app.Notices;
import hitboxlab.app.Workbench;
import hitboxlab.draw.Look;
import hitboxlab.draw.Type;
import hitboxlab.listing.Limits;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Follow;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.function.BooleanSupplier;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import javax.swing.undo.UndoManager;
import org.jspecify.annotations.Nullable;

/** The draft of the learner's function. */
final class Editor extends JTextArea {
    private final UndoManager history = new UndoManager();
    private String shown;

    Editor(Look look, Workbench bench, Notices notices) {
        super(bench.draft());
        shown = bench.draft();
        setName("editor");
        setTabSize(4);
        setMargin(new Insets(4, 8, 4, 8));
        setBackground(look.colors().card());
        getAccessibleContext().setAccessibleName(look.words().say("tool.function"));
        // Tab moves on, as everywhere else, so that the keyboard is never trapped here.
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        getDocument().addUndoableEditListener(history);
        bind(KeyEvent.VK_Z, history::canUndo, history::undo);
        bind(KeyEvent.VK_Y, history::canRedo, history::redo);
        ((AbstractDocument) getDocument()).setDocumentFilter(new DocumentFilter() {
            @Override
            public void replace(FilterBypass bypass, int offset, int length, @Nullable String text, AttributeSet style)
                    throws BadLocationException {
                if (text != null && bypass.getDocument().getLength() - length + text.length() > Limits.CHARACTERS) {
                    notices.show(Message.of("error.text.long", Limits.CHARACTERS));
                } else {
                    bypass.replace(offset, length, text, style);
                }
            }
        });
        addCaretListener(event -> EventQueue.invokeLater(() -> {
            if (isShowing()) {
                shown = getText();
                bench.setDraft(shown);
                chooseFont(look);
            }
        }));
        Follow.model(bench, this, () -> {
            if (!shown.equals(bench.draft())) {
                shown = bench.draft();
                setText(bench.draft());
                setCaretPosition(0);
            }
        });
        chooseFont(look);
    }

    private void chooseFont(Look look) {
        Font font = Controls.font(look, Type.CODE, getText().replaceAll("\\s", ""));
        if (!font.equals(getFont())) {
            setFont(font);
        }
    }

    private void bind(int key, BooleanSupplier possible, Runnable action) {
        registerKeyboardAction(
                event -> {
                    if (possible.getAsBoolean()) {
                        action.run();
                    }
                },
                KeyStroke.getKeyStroke(key, Command.CTRL),
                WHEN_FOCUSED);
    }
}
