package hitboxlab.ui;

import hitboxlab.app.App;
import hitboxlab.app.ViewName;
import hitboxlab.draw.Glyphs;
import hitboxlab.draw.Look;
import hitboxlab.ui.explore.ExploreView;
import hitboxlab.ui.games.GamesView;
import hitboxlab.ui.lesson.LessonView;
import hitboxlab.ui.mycode.MyCodeView;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Focus;
import hitboxlab.ui.parts.Mode;
import hitboxlab.ui.parts.Section;
import hitboxlab.ui.parts.View;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The frame. Whenever the view, the look or the scale changes, it throws its components away and builds them again. */
final class MainWindow {
    private final App app;
    private final Looks looks;
    private final JFrame frame = new JFrame();
    private final Placement placement;
    private final Map<ViewName, View> views = new EnumMap<>(ViewName.class);
    private final Keys keys;
    private @Nullable View shown;
    private float zoom;
    private Mode mode = Mode.DESK;

    MainWindow(App app, Looks looks) {
        this.app = app;
        this.looks = looks;
        placement = new Placement(frame, app.settings());
        keys = new Keys(frame, this::view, this::commands, this::escape);
    }

    JFrame open() {
        Thread.setDefaultUncaughtExceptionHandler(new ErrorDialog(frame, looks));
        app.documents().listen(this::showFiles);
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.setMinimumSize(new Dimension(640, 440));
        app.listen(this::rebuild);
        app.notices().listen(() -> EventQueue.invokeLater(this::showNotice));
        frame.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                placement.remember();
                if (wantedZoom() != zoom || wantedMode() != mode) {
                    rebuild();
                }
                EventQueue.invokeLater(MainWindow.this::showNotice);
            }

            @Override
            public void componentMoved(ComponentEvent event) {
                placement.remember();
            }
        });
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                // Entering and leaving the full screen closes the frame for an instant too.
                if (!frame.isDisplayable()) {
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keys);
                }
            }
        });
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keys);
        rebuild();
        frame.setVisible(true);
        Focus.goHome(frame.getRootPane());
        AfterFirstFrame.run(() -> {
            frame.setIconImages(List.of(Glyphs.icon(32, looks.current()), Glyphs.icon(128, looks.current())));
            frame.setTransferHandler(new FileActions(app, frame, looks).dropHandler());
        });
        return frame;
    }

    /** A view is made when it is first shown, so that none slows the start of another. */
    private View view() {
        return views.computeIfAbsent(app.view(), name -> switch (name) {
            case EXPLORE -> new ExploreView(app);
            case GAMES -> new GamesView(app);
            case MY_CODE -> new MyCodeView(app);
            case LESSON -> new LessonView(app);
        });
    }

    /** Made when a key or a menu needs them, which the first frame does not. */
    private List<Section> commands() {
        List<Section> all = new ArrayList<>(view().commands());
        all.addAll(new FileActions(app, frame, looks).commands());
        all.add(new ClipboardActions(app, looks).commands());
        all.addAll(WindowCommands.of(app, frame, looks, this::commands));
        return all.stream()
                .map(section -> section.precededBy(this::beforeCommand))
                .toList();
    }

    private boolean escape() {
        return view().cancel() || app.notices().dismiss();
    }

    private void beforeCommand() {
        view().settle();
        app.notices().dismiss();
    }

    private float wantedZoom() {
        double density = frame.getGraphicsConfiguration().getDefaultTransform().getScaleX();
        float scale = app.preferences().scale();
        return app.isPresenting()
                ? Zoom.forPresenting(frame.getSize(), density, scale)
                : Zoom.forWindow(frame.getSize(), density) * scale;
    }

    private Mode wantedMode() {
        return !app.isPresenting()
                ? Mode.DESK
                : frame.getWidth() > 1.55 * frame.getHeight() ? Mode.PRESENTING_WIDE : Mode.PRESENTING_NARROW;
    }

    private void rebuild() {
        if (shown != null) {
            shown.cancel();
        }
        frame.setJMenuBar(null);
        frame.setContentPane(new JPanel());
        placement.setFullScreen(app.isPresenting());
        zoom = wantedZoom();
        mode = wantedMode();
        Look look = looks.update(zoom);
        if (frame.isDisplayable()) {
            SwingUtilities.updateComponentTreeUI(frame);
        }
        shown = view();
        View.Built built = shown.build(look, mode);
        Focus.setHome(frame.getRootPane(), built.home());
        JPanel content = new Content(look, mode);
        content.add(TopBar.build(look, mode, app, built.toolbar()), "wrap");
        content.add(built.content());
        showFiles();
        frame.setContentPane(Controls.scrolling(content));
        frame.revalidate();
        frame.repaint();
        Focus.goHome(frame.getRootPane());
        EventQueue.invokeLater(this::showNotice);
    }

    private void showNotice() {
        Toast.update(frame.getRootPane(), looks.current(), app.notices());
    }

    /** The title names the open scene file, and the File menu lists the recent ones. */
    private void showFiles() {
        Look look = looks.current();
        frame.setTitle(app.documents()
                .boundTo(app.lab())
                .map(bound -> look.words()
                        .say("app.title", String.valueOf(bound.file().getFileName())))
                .orElse(look.words().say("app.name")));
        frame.setJMenuBar(mode.isPresenting() ? null : Menus.build(look, this::commands));
        frame.revalidate();
    }
}
