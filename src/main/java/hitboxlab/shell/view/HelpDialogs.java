package hitboxlab.shell.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.TextStyle;
import hitboxlab.shell.model.App;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.MenuSection;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.ImageIcon;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;

/** The keyboard help, made from the commands so that it cannot go out of date, and the about box. */
final class HelpDialogs {
    private HelpDialogs() {}

    static void keys(JFrame owner, Appearance appearance, List<MenuSection> sections) {
        JPanel columns = Controls.panel(appearance.colors().card(), "insets 8, gapx 28, wrap 2", "", "[top]");
        JPanel left = table(appearance);
        JPanel right = table(appearance);
        for (MenuSection.Menu menu : List.of(
                MenuSection.Menu.STEP,
                MenuSection.Menu.VIEW,
                MenuSection.Menu.EDIT,
                MenuSection.Menu.FILE,
                MenuSection.Menu.HELP)) {
            JPanel table = menu == MenuSection.Menu.STEP || menu == MenuSection.Menu.VIEW ? left : right;
            table.add(
                    Controls.label(
                            appearance,
                            // A Chinese menu's name ends in its mnemonic, which means nothing here.
                            appearance.words().say("menu." + Message.slug(menu)).replaceAll("\\([A-Z]\\)$", ""),
                            TextStyle.TITLE,
                            appearance.colors().ink()),
                    "span, gaptop 6");
            sections.stream()
                    .filter(section -> section.menu() == menu)
                    .forEach(section -> rows(table, appearance, section));
        }
        right.add(
                Controls.label(
                        appearance,
                        appearance.words().say("help.mouse"),
                        TextStyle.TITLE,
                        appearance.colors().ink()),
                "span, gaptop 6");
        appearance
                .words()
                .say("help.mouse.lines")
                .lines()
                .forEach(line -> right.add(
                        Controls.label(
                                appearance,
                                line,
                                TextStyle.BODY,
                                appearance.colors().ink()),
                        "span"));
        columns.add(left);
        columns.add(right);
        JScrollPane scrolling = Controls.scrolling(columns);
        Dimension wanted = columns.getPreferredSize();
        scrolling.setPreferredSize(new Dimension(
                Math.min(wanted.width + UIScale.scale(16), owner.getWidth() * 9 / 10),
                Math.min(wanted.height, owner.getHeight() * 3 / 4)));
        show(owner, appearance, appearance.words().say("help.keys"), scrolling);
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

    private static JPanel table(Appearance appearance) {
        return Controls.panel(appearance.colors().card(), "insets 0, gap 16 2, wrap 2", "", "");
    }

    private static void rows(JPanel table, Appearance appearance, MenuSection section) {
        List<Command> bound = section.commands().stream()
                .filter(command -> !command.keys().isEmpty())
                .toList();
        Message title = section.title();
        if (title != null && bound.size() == 4 && bound.get(0).keys().get(0).getKeyCode() == KeyEvent.VK_LEFT) {
            row(
                    table,
                    appearance,
                    title,
                    KeyNames.modifiers(bound.get(0).keys().get(0))
                            + appearance.words().say("help.arrows"));
            return;
        }
        for (Command command : bound) {
            KeyStroke stroke = command.keys().get(0);
            row(table, appearance, command.title(), KeyNames.of(stroke));
        }
    }

    private static void row(JPanel table, Appearance appearance, Message title, String keys) {
        table.add(Controls.label(
                appearance,
                appearance.words().say(title),
                TextStyle.BODY,
                appearance.colors().ink()));
        table.add(Controls.label(
                appearance, keys, TextStyle.STRONG, appearance.colors().muted()));
    }

    private static void show(JFrame owner, Appearance appearance, String title, JComponent content) {
        Object[] close = {appearance.words().say("button.close")};
        JOptionPane.showOptionDialog(
                owner, content, title, JOptionPane.DEFAULT_OPTION, JOptionPane.PLAIN_MESSAGE, null, close, close[0]);
    }
}
