package hitboxlab.shell.view;

import static hitboxlab.widgets.Controls.FILL;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.paint.Appearance;
import hitboxlab.widgets.LayoutMode;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JPanel;
import javax.swing.Scrollable;
import net.miginfocom.swing.MigLayout;

/** The window's content. It fills the window, and scrolls only when that is too small to hold it. */
final class WindowContent extends JPanel implements Scrollable {
    private final Dimension least;
    private final boolean presenting;

    WindowContent(Appearance appearance, LayoutMode mode, int leastHeight) {
        super(new MigLayout("insets 0, gap 0, fill, novisualpadding", FILL, "[][0:0, grow, fill]"));
        presenting = mode.isPresenting();
        least = presenting ? InterfaceScale.SMALLEST_PRESENTED : new Dimension(InterfaceScale.LEAST_WIDTH, leastHeight);
        setBackground(appearance.colors().card());
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(least);
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(20);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(200);
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        // A clicker cannot scroll, so a presented view gives way to a notice.
        return presenting || getParent().getHeight() >= getPreferredSize().height;
    }
}
