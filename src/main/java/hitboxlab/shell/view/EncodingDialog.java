package hitboxlab.shell.view;

import hitboxlab.files.EncodingChoice;
import hitboxlab.files.Encodings;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Translator;
import hitboxlab.widgets.Controls;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Shows how a file reads in each encoding, beside a button that takes that encoding. */
final class EncodingDialog {
    private EncodingDialog() {}

    static Optional<Charset> ask(JFrame frame, Appearance appearance, String name, List<EncodingChoice> choices) {
        Translator words = appearance.words();
        JPanel rows = new JPanel(new MigLayout("insets 0, wrap 2, gap 16 12", "[fill][grow]"));
        JOptionPane pane =
                new JOptionPane(rows, JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, new Object[] {
                    words.say("encoding.none")
                });
        rows.add(label(appearance, words.say("encoding.question", name)), "span");
        for (EncodingChoice choice : choices) {
            String encoding = Encodings.name(choice.charset());
            JButton button = new JButton(
                    switch (encoding) {
                        case "Big5" -> words.say("encoding.big5");
                        case "GBK" -> words.say("encoding.gbk");
                        case "windows-1252" -> words.say("encoding.western");
                        default -> encoding;
                    });
            button.setName("encoding-" + encoding);
            button.getAccessibleContext().setAccessibleDescription(String.join("\n", choice.preview()));
            button.addActionListener(event -> pane.setValue(choice.charset()));
            JPanel preview = Controls.panel(appearance.colors().page(), "insets 8, wrap, gap 2", "", "");
            choice.preview().forEach(line -> preview.add(label(appearance, line)));
            rows.add(button);
            rows.add(preview, "grow");
        }
        JDialog dialog = pane.createDialog(frame, words.say("app.name"));
        dialog.setVisible(true);
        dialog.dispose();
        return pane.getValue() instanceof Charset chosen ? Optional.of(chosen) : Optional.empty();
    }

    /** This asks without previews, for a file that is already open and reads wrongly. */
    static Optional<String> askForName(JFrame frame, Appearance appearance, String name) {
        Object[] names = Encodings.OFFERED.toArray();
        int chosen = JOptionPane.showOptionDialog(
                frame,
                label(appearance, appearance.words().say("encoding.reopen", name)),
                appearance.words().say("app.name"),
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                names,
                names[0]);
        return chosen == JOptionPane.CLOSED_OPTION ? Optional.empty() : Optional.of(Encodings.OFFERED.get(chosen));
    }

    private static JLabel label(Appearance appearance, String text) {
        return Controls.label(
                appearance, text, TextStyle.BODY, appearance.colors().ink());
    }
}
