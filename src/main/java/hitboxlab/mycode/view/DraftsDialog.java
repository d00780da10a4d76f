package hitboxlab.mycode.view;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import hitboxlab.files.storage.DraftFolder;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.BadInput;
import hitboxlab.widgets.Controls;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Insets;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;

/** Lists the earlier drafts beside the text of the chosen one, and brings it back into the editor. */
final class DraftsDialog {
    private static final int LONGEST_FIRST_LINE = 30;

    private DraftsDialog() {}

    static void show(Component owner, Appearance appearance, List<DraftFolder.Entry> drafts, Consumer<String> restore) {
        JTextArea preview = new JTextArea();
        preview.setName("draft-preview");
        preview.setEditable(false);
        preview.setTabSize(4);
        preview.setMargin(new Insets(4, 8, 4, 8));
        preview.getAccessibleContext().setAccessibleName(appearance.words().say("function.editor"));

        JList<String> list = new JList<>(
                drafts.stream().map(draft -> label(appearance, draft)).toArray(String[]::new));
        list.setName("draft-list");
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.getAccessibleContext().setAccessibleName(appearance.words().say("drafts.title"));
        list.setCellRenderer((in, text, index, selected, focused) -> {
            JLabel row = Controls.label(
                    appearance,
                    text,
                    TextStyle.BODY,
                    selected ? appearance.colors().card() : appearance.colors().ink());
            row.setOpaque(true);
            row.setBackground(
                    selected ? appearance.colors().r1() : appearance.colors().card());
            row.setBorder(new FlatEmptyBorder(4, 8, 4, 8));
            return row;
        });
        list.addListSelectionListener(event -> {
            String text = list.isSelectionEmpty()
                    ? ""
                    : drafts.get(list.getSelectedIndex()).text();
            preview.setFont(Controls.font(appearance, TextStyle.CODE, text.replaceAll("\\s", "")));
            preview.setText(text);
            preview.setCaretPosition(0);
        });
        list.setSelectedIndex(0);
        list.addHierarchyListener(event -> EventQueue.invokeLater(list::requestFocusInWindow));

        JPanel panel = Controls.panel(
                appearance.colors().card(), "insets 0, gap 8", "[360!, fill][360!, fill]", "[][300!, fill]");
        panel.add(
                Controls.label(
                        appearance,
                        appearance.words().say("drafts.hint"),
                        TextStyle.BODY,
                        appearance.colors().muted()),
                "span, wrap");
        panel.add(new JScrollPane(list));
        panel.add(new JScrollPane(preview));
        Object[] buttons = {
            appearance.words().say("button.restore-draft"), appearance.words().say("button.cancel")
        };
        int pressed = JOptionPane.showOptionDialog(
                owner,
                panel,
                appearance.words().say("drafts.title"),
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                buttons,
                buttons[0]);
        if (pressed == 0 && !list.isSelectionEmpty()) {
            // This waits until the dialog has given the keyboard back, so that the editor can take it.
            String chosen = drafts.get(list.getSelectedIndex()).text();
            EventQueue.invokeLater(() -> restore.accept(chosen));
        }
    }

    private static String label(Appearance appearance, DraftFolder.Entry draft) {
        String firstLine =
                BadInput.quote(draft.text().strip().lines().findFirst().orElse(""), LONGEST_FIRST_LINE);
        DateTimeFormatter clock = DateTimeFormatter.ofPattern("MM-dd HH:mm", Locale.ROOT);
        return draft.time()
                .map(time -> appearance
                        .words()
                        .say(
                                "drafts.entry",
                                clock.format(time.atZone(ZoneId.systemDefault())),
                                firstLine,
                                draft.text().length()))
                .orElse(firstLine);
    }
}
