package hitboxlab.shell.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.shell.model.App;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.MenuSection;
import java.awt.Dimension;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.ImageIcon;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;

/** The guide, the keyboard help and the about box. */
final class HelpDialogs {
    private static final int TITLE_BAR = 40;

    private HelpDialogs() {}

    static void guide(JFrame owner, Appearance appearance) {
        show(
                owner,
                appearance,
                "help.guide",
                page(owner, appearance, "guide", "help.guide", new GuidePainter(appearance.words())));
    }

    /** The main keys come first, and a button leads on to all of them. */
    static void keys(JFrame owner, Appearance appearance, App app, List<MenuSection> sections) {
        KeyRows rows = new KeyRows(appearance.words(), sections);
        HelpPage main = new MainKeysPainter(rows.main(app.view(), app.isPresenting()));
        if (ask(
                        owner,
                        appearance,
                        "help.keys",
                        page(owner, appearance, "keys", "help.keys", main),
                        "help.all-keys",
                        "button.close")
                == 0) {
            show(
                    owner,
                    appearance,
                    "help.keys",
                    page(owner, appearance, "keys", "help.all-keys", new KeysPainter(rows.all())));
        }
    }

    /** It shrinks to fit the window, since a clicker cannot scroll. */
    private static Canvas page(JFrame owner, Appearance appearance, String name, String labelKey, HelpPage page) {
        Box size = page.size(Pen.measuring(appearance, 2));
        double scale = Math.min(
                UIScale.getUserScaleFactor(),
                Math.min(
                        (owner.getWidth() - UIScale.scale(40)) / size.width(),
                        (owner.getHeight() - UIScale.scale(84) - TITLE_BAR) / size.height()));
        Canvas help = new Canvas(appearance, name, Message.of(labelKey)) {
            @Override
            protected void paint(Pen pen, Box area) {
                page.paint(pen.scaled(scale / UIScale.getUserScaleFactor()));
            }

            @Override
            protected String description() {
                return String.join("\n", page.lines());
            }
        };
        help.setPreferredSize(new Dimension((int) (size.width() * scale), (int) (size.height() * scale)));
        return help;
    }

    static void about(JFrame owner, Appearance appearance) {
        JPanel panel = Controls.panel(appearance.colors().card(), "insets 8, gapx 16", "", "");
        panel.add(new JLabel(new ImageIcon(Glyphs.icon(UIScale.scale(56), appearance))), "spany 2");
        panel.add(
                Controls.label(
                        appearance,
                        appearance.words().say("app.version", App.version()),
                        TextStyle.TITLE,
                        appearance.colors().ink()),
                "wrap");
        panel.add(Controls.label(
                appearance,
                appearance.words().say("app.purpose"),
                TextStyle.BODY,
                appearance.colors().muted()));
        show(owner, appearance, "help.about", panel);
    }

    private static void show(JFrame owner, Appearance appearance, String titleKey, JComponent content) {
        ask(owner, appearance, titleKey, content, "button.close");
    }

    /** The answer is the index of the button that was pressed. Enter presses the last. */
    private static int ask(
            JFrame owner, Appearance appearance, String titleKey, JComponent content, String... buttonKeys) {
        Translator words = appearance.words();
        Object[] buttons = Stream.of(buttonKeys).map(key -> words.say(key)).toArray();
        return JOptionPane.showOptionDialog(
                owner,
                content,
                words.say(titleKey),
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                buttons,
                buttons[buttons.length - 1]);
    }
}
