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
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.MenuSection;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.ImageIcon;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;

/** The keyboard help, made from the commands so that it cannot go out of date, and the about box. */
final class HelpDialogs {
    private static final int TITLE_BAR = 40;

    private HelpDialogs() {}

    /** It shrinks to fit the window, since a clicker cannot scroll. */
    static void keys(JFrame owner, Appearance appearance, List<MenuSection> sections) {
        List<KeysPainter.Row> rows = rows(appearance.words(), sections);
        KeysPainter painter = new KeysPainter(rows);
        Box size = painter.size(Pen.measuring(appearance, 2));
        double scale = Math.min(
                UIScale.getUserScaleFactor(),
                Math.min(
                        (owner.getWidth() - UIScale.scale(40)) / size.width(),
                        (owner.getHeight() - UIScale.scale(84) - TITLE_BAR) / size.height()));
        Canvas help = new Canvas(appearance, "keys", Message.of("help.keys")) {
            @Override
            protected void paint(Pen pen, Box area) {
                painter.paint(pen.scaled(scale / UIScale.getUserScaleFactor()));
            }

            @Override
            protected String description() {
                return rows.stream()
                        .map(row -> (row.words() + " " + row.keys()).strip())
                        .collect(Collectors.joining("\n"));
            }
        };
        help.setPreferredSize(new Dimension((int) (size.width() * scale), (int) (size.height() * scale)));
        show(owner, appearance, appearance.words().say("help.keys"), help);
    }

    private static List<KeysPainter.Row> rows(Translator words, List<MenuSection> sections) {
        List<KeysPainter.Row> rows = new ArrayList<>();
        for (MenuSection.Menu menu : List.of(
                MenuSection.Menu.STEP,
                MenuSection.Menu.VIEW,
                MenuSection.Menu.EDIT,
                MenuSection.Menu.FILE,
                MenuSection.Menu.HELP)) {
            // A Chinese menu's name ends in its mnemonic, which means nothing here.
            rows.add(new KeysPainter.Row(
                    words.say("menu." + Message.slug(menu)).replaceAll("\\([A-Z]\\)$", ""), "", true));
            sections.stream()
                    .filter(section -> section.menu() == menu)
                    .forEach(section -> rows.addAll(rowsOf(words, section)));
        }
        rows.add(new KeysPainter.Row(words.say("help.mouse"), "", true));
        words.say("help.mouse.lines").lines().forEach(line -> rows.add(new KeysPainter.Row(line, "", false)));
        return rows;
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
        show(owner, appearance, appearance.words().say("help.about"), panel);
    }

    private static List<KeysPainter.Row> rowsOf(Translator words, MenuSection section) {
        List<Command> bound = section.commands().stream()
                .filter(command -> !command.keys().isEmpty())
                .toList();
        Message title = section.title();
        if (title != null && bound.size() == 4 && bound.get(0).keys().get(0).getKeyCode() == KeyEvent.VK_LEFT) {
            return List.of(new KeysPainter.Row(
                    words.say(title),
                    KeyNames.modifiers(bound.get(0).keys().get(0)) + words.say("help.arrows"),
                    false));
        }
        return bound.stream()
                .map(command -> new KeysPainter.Row(
                        words.say(command.title()), KeyNames.of(command.keys().get(0)), false))
                .toList();
    }

    private static void show(JFrame owner, Appearance appearance, String title, JComponent content) {
        Object[] close = {appearance.words().say("button.close")};
        JOptionPane.showOptionDialog(
                owner, content, title, JOptionPane.DEFAULT_OPTION, JOptionPane.PLAIN_MESSAGE, null, close, close[0]);
    }
}
