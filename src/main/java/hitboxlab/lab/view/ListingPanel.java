package hitboxlab.lab.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.code.Statement;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.StepCursor;
import hitboxlab.lab.paint.ListingPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Follow;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import javax.swing.Scrollable;
import org.jspecify.annotations.Nullable;

/** The code, scrolled to the current step. Clicking a line goes to it. */
final class ListingPanel extends Canvas implements Scrollable {
    private final Lab lab;
    private final Consumer<StepCursor> clicked;
    private @Nullable Statement shown;

    ListingPanel(Appearance appearance, Lab lab, Consumer<StepCursor> clicked) {
        super(appearance, "listing", Message.of("listing.name"));
        this.lab = lab;
        this.clicked = clicked;
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                goToLine(1 + (int) (unscaled(event.getY()) / ListingPainter.LINE));
            }
        });
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                reveal();
            }
        });
        Follow.model(lab, this, () -> {
            if (!lab.state().cursor().statement().equals(shown)) {
                shown = lab.state().cursor().statement();
                revalidate();
                reveal();
            }
            refresh();
        });
    }

    private void goToLine(int line) {
        StepCursor cursor = lab.state().cursor();
        for (Statement step : cursor.listing().steps()) {
            if (step.line() == line) {
                clicked.accept(new StepCursor(cursor.listing(), cursor.numbers(), step));
                return;
            }
        }
    }

    /** Scrolls by whole lines, and keeps a few in view on either side of the current one. */
    private void reveal() {
        StepCursor cursor = lab.state().cursor();
        Box row = ListingPainter.row(area(), cursor.statement().line());
        double spare = Math.floor((unscaled(getVisibleRect().height) / ListingPainter.LINE - 1) / 2);
        double context = Math.max(0, Math.min(cursor.isLast() ? 4 : 2, spare)) * ListingPainter.LINE;
        scrollRectToVisible(
                scaled(row.inset(0, -context, row.width() - 1, -context).clippedTo(area())));
    }

    @Override
    protected void paint(Pen pen, Box area) {
        Rectangle visible = getVisibleRect();
        ListingPainter.paint(
                pen,
                area,
                lab.state().step(),
                new Box(unscaled(visible.x), unscaled(visible.y), unscaled(visible.width), unscaled(visible.height)));
    }

    @Override
    protected String description() {
        return lab.state().cursor().line();
    }

    @Override
    public Dimension getPreferredSize() {
        return scaled(new Box(
                        0,
                        0,
                        ListingPainter.width(lab.state().cursor().listing()),
                        lab.state().cursor().listing().lines().size() * ListingPainter.LINE))
                .getSize();
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale((int) ListingPainter.LINE);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return lab.state().cursor().isBuiltIn() || getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
