package hitboxlab.shell.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.export.Figure;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.shell.model.Notices;
import hitboxlab.shell.model.WorkQueue;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import java.awt.Color;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.RenderingHints;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The choices on the left, a preview beside them, and under it the buttons that copy or save it. */
final class ExportDialog {
    private static final int PREVIEW_WIDTH = 560;
    private static final int PREVIEW_HEIGHT = 315;

    private final Appearance appearance;
    private final JDialog dialog;
    private final WorkQueue renderer;
    private final JPanel preview;
    private final JPanel buttons;

    private ExportDialog(JFrame owner, Appearance appearance, Notices notices) {
        this.appearance = appearance;
        dialog = new JDialog(owner, appearance.words().say("export.title"), true);
        renderer = new WorkQueue(notices);
        preview = Controls.panel(appearance.colors().border(), "insets 1, fill", Controls.FILL, Controls.FILL);
        buttons = Controls.panel(appearance.colors().page(), "insets 0, gap 8, nogrid, fillx", "", "");
    }

    static void show(JFrame owner, Appearance appearance, List<Exports.Choice> choices, Notices notices) {
        new ExportDialog(owner, appearance, notices).open(owner, choices);
    }

    private void open(JFrame owner, List<Exports.Choice> choices) {
        Color page = appearance.colors().page();
        JPanel list = Controls.panel(page, "insets 0, wrap, gap 10", "", "");
        ButtonGroup group = new ButtonGroup();
        for (Exports.Choice choice : choices) {
            JRadioButton button = new JRadioButton(appearance.words().say(choice.title()), group.getButtonCount() == 0);
            button.setName("export-" + choice.name());
            button.setOpaque(false);
            button.addItemListener(event -> {
                if (button.isSelected()) {
                    choose(choice);
                }
            });
            group.add(button);
            list.add(button);
        }
        JPanel content = Controls.panel(
                page,
                "insets 16, gap 20 14, fill",
                "[][0:" + PREVIEW_WIDTH + ", grow, fill]",
                "[0:" + PREVIEW_HEIGHT + ", grow, fill][]");
        content.add(list);
        content.add(preview, "wrap");
        content.add(buttons, "span, growx");
        dialog.setName("export");
        dialog.setContentPane(content);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        choose(choices.get(0));
        dialog.pack();
        dialog.setSize(Math.min(dialog.getWidth(), owner.getWidth()), Math.min(dialog.getHeight(), owner.getHeight()));
        dialog.setLocationRelativeTo(owner);
        dialog.setVisible(true);
    }

    private void choose(Exports.Choice choice) {
        Figure figure = choice.figure();
        preview.removeAll();
        preview.add(figure == null ? text(choice.text()) : picture(figure), "w 0:0, h 0:0");
        buttons.removeAll();
        buttons.add(button(Command.of("button.close", () -> {})), "gapright push");
        List<Command> actions = choice.actions();
        for (Command action : actions.subList(1, actions.size())) {
            buttons.add(button(action));
        }
        JButton copy = button(actions.get(0));
        buttons.add(copy);
        dialog.getRootPane().setDefaultButton(copy);
        dialog.getContentPane().revalidate();
        dialog.repaint();
    }

    /** The dialog closes first, since the window shows the notice and owns the file dialog. */
    private JButton button(Command action) {
        JButton button = new JButton(appearance.words().say(action.title()));
        button.addActionListener(event -> {
            dialog.dispose();
            action.run();
        });
        return button;
    }

    private JComponent text(String text) {
        JTextArea area = new JTextArea(text);
        area.setEditable(false);
        area.setTabSize(4);
        area.setFont(Controls.font(appearance, TextStyle.CODE, text));
        area.setBackground(appearance.colors().card());
        area.setForeground(appearance.colors().ink());
        area.setMargin(new Insets(10, 12, 10, 12));
        return Controls.scrolling(named(area));
    }

    /** The picture is drawn off the event thread, and appears when it is ready. */
    private JComponent picture(Figure figure) {
        Picture picture = new Picture();
        picture.setBackground(appearance.colors().card());
        double density = dialog.getGraphicsConfiguration().getDefaultTransform().getScaleX();
        int width = (int) (2 * density * UIScale.scale(PREVIEW_WIDTH));
        renderer.add(() -> {
            BufferedImage image = figure.sized(width, width * figure.height() / figure.width())
                    .image();
            EventQueue.invokeLater(() -> picture.display(image));
        });
        return named(picture);
    }

    private JComponent named(JComponent shown) {
        shown.setName("export-preview");
        shown.getAccessibleContext().setAccessibleName(appearance.words().say("export.preview"));
        return shown;
    }

    /** It shows an image as large as fits, in its middle. */
    private static final class Picture extends JPanel {
        private @Nullable BufferedImage image;

        void display(BufferedImage ready) {
            image = ready;
            repaint();
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            if (image != null) {
                double scale =
                        Math.min((double) getWidth() / image.getWidth(), (double) getHeight() / image.getHeight());
                int width = (int) (image.getWidth() * scale);
                int height = (int) (image.getHeight() * scale);
                Graphics2D g = (Graphics2D) graphics.create();
                g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
                g.drawImage(image, (getWidth() - width) / 2, (getHeight() - height) / 2, width, height, null);
                g.dispose();
            }
        }
    }
}
