package hitboxlab.ui;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.app.App;
import hitboxlab.draw.Glyphs;
import hitboxlab.draw.Look;
import hitboxlab.draw.Type;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Section;
import java.awt.Dimension;
import java.awt.event.InputEvent;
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

    static void keys(JFrame owner, Look look, List<Section> sections) {
        JPanel columns = Controls.panel(look.colors().card(), "insets 8, gapx 28, wrap 2", "", "[top]");
        JPanel left = table(look);
        JPanel right = table(look);
        for (Section.Menu menu : List.of(
                Section.Menu.STEP, Section.Menu.VIEW, Section.Menu.EDIT, Section.Menu.FILE, Section.Menu.HELP)) {
            JPanel table = menu == Section.Menu.STEP || menu == Section.Menu.VIEW ? left : right;
            table.add(
                    Controls.label(
                            look,
                            look.words().say("menu." + Message.slug(menu)),
                            Type.TITLE,
                            look.colors().ink()),
                    "span, gaptop 6");
            sections.stream().filter(section -> section.menu() == menu).forEach(section -> rows(table, look, section));
        }
        right.add(
                Controls.label(
                        look,
                        look.words().say("help.mouse"),
                        Type.TITLE,
                        look.colors().ink()),
                "span, gaptop 6");
        look.words()
                .say("help.mouse.lines")
                .lines()
                .forEach(line -> right.add(
                        Controls.label(look, line, Type.BODY, look.colors().ink()), "span"));
        columns.add(left);
        columns.add(right);
        JScrollPane scrolling = Controls.scrolling(columns);
        Dimension wanted = columns.getPreferredSize();
        scrolling.setPreferredSize(new Dimension(
                Math.min(wanted.width + UIScale.scale(16), owner.getWidth() * 9 / 10),
                Math.min(wanted.height, owner.getHeight() * 3 / 4)));
        show(owner, look, look.words().say("help.keys"), scrolling);
    }

    static void about(JFrame owner, Look look) {
        JPanel panel = Controls.panel(look.colors().card(), "insets 8, gapx 16", "", "");
        panel.add(new JLabel(new ImageIcon(Glyphs.icon(UIScale.scale(56), look))), "spany 2");
        panel.add(
                Controls.label(
                        look,
                        look.words().say("app.version", App.version()),
                        Type.TITLE,
                        look.colors().ink()),
                "wrap");
        panel.add(Controls.label(
                look, look.words().say("app.purpose"), Type.BODY, look.colors().muted()));
        show(owner, look, look.words().say("help.about"), panel);
    }

    private static JPanel table(Look look) {
        return Controls.panel(look.colors().card(), "insets 0, gap 16 2, wrap 2", "", "");
    }

    private static void rows(JPanel table, Look look, Section section) {
        List<Command> bound = section.commands().stream()
                .filter(command -> !command.keys().isEmpty())
                .toList();
        Message title = section.title();
        if (title != null && bound.size() == 4 && bound.get(0).keys().get(0).getKeyCode() == KeyEvent.VK_LEFT) {
            row(
                    table,
                    look,
                    title,
                    modifiers(bound.get(0).keys().get(0)) + look.words().say("help.arrows"));
            return;
        }
        for (Command command : bound) {
            KeyStroke stroke = command.keys().get(0);
            row(table, look, command.title(), modifiers(stroke) + KeyEvent.getKeyText(stroke.getKeyCode()));
        }
    }

    private static void row(JPanel table, Look look, Message title, String keys) {
        table.add(Controls.label(
                look, look.words().say(title), Type.BODY, look.colors().ink()));
        table.add(Controls.label(look, keys, Type.STRONG, look.colors().muted()));
    }

    private static String modifiers(KeyStroke stroke) {
        return stroke.getModifiers() == 0 ? "" : InputEvent.getModifiersExText(stroke.getModifiers()) + "+";
    }

    private static void show(JFrame owner, Look look, String title, JComponent content) {
        Object[] close = {look.words().say("button.close")};
        JOptionPane.showOptionDialog(
                owner, content, title, JOptionPane.DEFAULT_OPTION, JOptionPane.PLAIN_MESSAGE, null, close, close[0]);
    }
}
