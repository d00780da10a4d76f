package hitboxlab.shell.view;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.SystemInfo;
import hitboxlab.files.ChoiceParser;
import hitboxlab.files.RectText;
import hitboxlab.files.storage.Settings;
import hitboxlab.geometry.Rect;
import java.awt.Frame;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.util.Optional;
import javax.swing.JFrame;

/** Where the frame is: as the user left it last time, or filling its screen while presenting. */
final class WindowPlacement {
    private final JFrame frame;
    private final Settings settings;
    private Rectangle windowed;
    private boolean maximized;
    private boolean fullScreen;

    WindowPlacement(JFrame frame, Settings settings) {
        this.frame = frame;
        this.settings = settings;
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        windowed = settings.get("window", RectText::parse)
                .flatMap(WindowPlacement::ontoAScreen)
                .orElse(InterfaceScale.openingBounds(screen));
        maximized = settings.get("maximized", ChoiceParser.BOOLEAN).orElse(false);
        restore();
    }

    /** A window has no place when the screen that it was on has gone. */
    private static Optional<Rectangle> ontoAScreen(Rect stored) {
        Rectangle wanted = new Rectangle(
                stored.x().intValue(),
                stored.y().intValue(),
                stored.width().intValue(),
                stored.height().intValue());
        for (GraphicsDevice device :
                GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices()) {
            Rectangle screen = device.getDefaultConfiguration().getBounds();
            if (!wanted.isEmpty() && screen.contains(wanted.getCenterX(), wanted.getCenterY())) {
                return Optional.of(InterfaceScale.inside(screen, wanted));
            }
        }
        return Optional.empty();
    }

    /** The frame has moved or changed size. */
    void remember() {
        if (fullScreen || !frame.isShowing()) {
            return;
        }
        maximized = (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
        if (!maximized) {
            windowed = frame.getBounds();
            settings.put("window", RectText.write(Rect.of(windowed.x, windowed.y, windowed.width, windowed.height)));
        }
        settings.put("maximized", String.valueOf(maximized));
    }

    void setFullScreen(boolean on) {
        if (on == fullScreen) {
            return;
        }
        fullScreen = on;
        GraphicsConfiguration screen = frame.getGraphicsConfiguration();
        GraphicsDevice device = screen.getDevice();
        if (frame.equals(device.getFullScreenWindow())) {
            device.setFullScreenWindow(null);
        }
        // A frame can lose its title bar only while it has no native window.
        frame.dispose();
        frame.setUndecorated(on);
        if (on) {
            frame.setExtendedState(Frame.NORMAL);
            frame.setBounds(SystemInfo.isMacOS ? besideTheBars(screen) : screen.getBounds());
        } else {
            restore();
        }
        frame.setVisible(true);
        // On Linux only this covers the desktop's panels. On Windows it would minimize when another screen is clicked.
        // On macOS it hides dialogs and input methods, and is black without the fix for JDK-8312518.
        if (on && !SystemInfo.isWindows && !SystemInfo.isMacOS && device.isFullScreenSupported()) {
            device.setFullScreenWindow(frame);
        }
    }

    /** The menu bar and the Dock stay in front of a borderless window. */
    private static Rectangle besideTheBars(GraphicsConfiguration screen) {
        return FlatUIUtils.subtractInsets(
                screen.getBounds(), Toolkit.getDefaultToolkit().getScreenInsets(screen));
    }

    private void restore() {
        frame.setBounds(windowed);
        frame.setExtendedState(maximized ? Frame.MAXIMIZED_BOTH : Frame.NORMAL);
    }
}
