package hitboxlab.lab.view;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.paint.BoardPicture;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.widgets.Canvas;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.Optional;
import java.util.OptionalInt;
import javax.swing.JPanel;

/** What every board has: a plot under its stage and one beside it, and the move on them that the pointer is over. */
abstract class BoardPanel extends JPanel {
    private final PlotPanel xPlot;
    private final PlotPanel yPlot;
    OptionalInt pointedAt = OptionalInt.empty();

    BoardPanel(Appearance appearance) {
        super(null);
        setBackground(appearance.colors().card());
        xPlot = new PlotPanel(appearance, this, Axis.X);
        yPlot = new PlotPanel(appearance, this, Axis.Y);
        add(xPlot);
        add(yPlot);
    }

    /** There is none while a recording has no pair to show. */
    abstract Optional<BoardPicture> shown();

    abstract void rewindTo(int move);

    /** The rewinding between a press and its release is one gesture. */
    void setHeld(boolean held) {}

    void pointAt(OptionalInt move) {
        if (!move.equals(pointedAt)) {
            pointedAt = move;
            repaint();
        }
    }

    /**
     * Returns the corner between the plots. The parts meet at whole pixels, and each plot begins where the stage does
     * along its axis, so they line up.
     */
    Rectangle place(Canvas stage, Box area) {
        Rectangle field = Canvas.scaled(area);
        Rectangle corner =
                new Rectangle(field.width, field.height, getWidth() - field.width, getHeight() - field.height);
        stage.setBounds(field);
        xPlot.setBounds(0, corner.y, field.width, corner.height);
        yPlot.setBounds(corner.x, 0, corner.width, field.height);
        return corner;
    }

    /** The parts cover all but the corner, and a drag would pay for a whole background on every frame. */
    @Override
    protected void paintComponent(Graphics graphics) {
        graphics.setColor(getBackground());
        graphics.fillRect(yPlot.getX(), xPlot.getY(), yPlot.getWidth(), xPlot.getHeight());
    }

    void refresh() {
        pointedAt = OptionalInt.empty();
        xPlot.refresh();
        yPlot.refresh();
        // One repaint of the whole keeps the parts in step on the screen.
        repaint();
    }
}
