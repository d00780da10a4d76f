package hitboxlab.ui;

import hitboxlab.app.App;
import hitboxlab.app.Theme;
import hitboxlab.draw.Fonts;
import hitboxlab.draw.Glyphs;
import hitboxlab.draw.Look;
import hitboxlab.draw.Palette;
import hitboxlab.ui.explore.ExploreView;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Focus;
import hitboxlab.ui.parts.Section;
import hitboxlab.ui.parts.View;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** The frame. Whenever the theme or the scale changes, it throws its components away and builds them again. */
final class MainWindow {
    private final App app;
    private final Fonts fonts;
    private final JFrame frame = new JFrame();
    private final View view;

    private Theme theme;
    private Look look;
    private float zoom;

    /** The app's theme must be installed already. */
    MainWindow(App app, Look look) {
        this.app = app;
        this.look = look;
        fonts = look.fonts();
        theme = app.theme();

        view = new ExploreView(app.explore());
    }

    JFrame open() {

        frame.setTitle(look.words().say("app.name"));

        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.setBounds(Zoom.openingBounds(
                GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds()));
        frame.setMinimumSize(new Dimension(640, 440));
        rebuild();
        app.listen(this::rebuild);
        frame.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                if (wantedZoom() != zoom) {
                    rebuild();
                }
            }
        });
        Keys keys = new Keys(frame, this::commands, view::cancel, view::settle);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keys);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keys);
            }
        });
        frame.setVisible(true);
        AfterFirstFrame.run(() -> frame.setIconImages(List.of(Glyphs.icon(32, look), Glyphs.icon(128, look))));
        focusHome();
        return frame;
    }

    /** Made when a key or a menu needs them, which the first frame does not. */
    private List<Section> commands() {
        List<Section> all = new ArrayList<>(view.commands());
        all.addAll(ownCommands());
        return all;
    }

    private List<Section> ownCommands() {
        return List.of(
                Section.in(
                        Section.Menu.FILE,
                        Command.of("command.quit", frame::dispose).on(Command.CTRL, KeyEvent.VK_Q)),
                Section.in(
                        Section.Menu.VIEW,
                        Command.of(
                                        "command.dark",
                                        () -> app.setTheme(app.theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK))
                                .on(Command.CTRL, KeyEvent.VK_D)
                                .checkedIf(() -> app.theme() == Theme.DARK)),
                Section.in(
                        Section.Menu.HELP,
                        Command.of("help.keys", () -> HelpDialogs.keys(frame, look, commands()))
                                .on(KeyEvent.VK_F1),
                        Command.of("help.about", () -> HelpDialogs.about(frame, look))));
    }

    private float wantedZoom() {
        return Zoom.forWindow(
                frame.getSize(),
                frame.getGraphicsConfiguration().getDefaultTransform().getScaleX());
    }

    private void rebuild() {
        view.cancel();
        if (theme != app.theme()) {
            theme = app.theme();
            Themes.install(theme);
            look = new Look(Palette.of(theme), fonts, look.words());
        }
        zoom = wantedZoom();
        Themes.scale(zoom, fonts);
        if (frame.isDisplayable()) {
            frame.setContentPane(new JPanel());
            SwingUtilities.updateComponentTreeUI(frame);
        }
        View.Built built = view.build(look);
        Focus.setHome(frame.getRootPane(), built.home());
        JPanel root = new Page(look);
        root.add(built.toolbar(), "gap 8 8 2 4, wrap");
        root.add(built.content());
        frame.setJMenuBar(Menus.build(look.words(), this::commands));
        frame.setContentPane(Controls.scrolling(root));
        frame.revalidate();
        frame.repaint();
        focusHome();
    }

    private void focusHome() {
        Focus.goHome(frame.getRootPane());
    }
}
