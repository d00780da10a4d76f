package hitboxlab.lab.view;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.paint.AxisPainter;
import hitboxlab.lab.paint.Plot;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Follow;
import java.awt.Cursor;
import java.awt.geom.Point2D;
import java.util.function.Supplier;

/** One axis's comparison and plot. Pressing or dragging on the plot rewinds the scene. */
public final class AxisPanel extends Canvas {
    private final Lab lab;
    private final Axis axis;
    private final boolean detailed;
    private final Supplier<Marks> marks;

    public AxisPanel(Appearance appearance, Lab lab, Axis axis, Supplier<Marks> marks, boolean detailed) {
        super(appearance, "plot-" + Message.slug(axis), axis.message("axis.title."));
        this.lab = lab;
        this.axis = axis;
        this.marks = marks;
        this.detailed = detailed;
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        PanelGestures.attach(this, lab, new PanelGestures.Handler() {
            @Override
            public boolean begin(Point2D at) {
                boolean onPlot = plot().contains(at.getX(), at.getY());
                if (onPlot) {
                    lab.beginGesture();
                }
                return onPlot;
            }

            @Override
            public void move(Point2D at) {
                lab.scrubTo(plot().moveAt(at.getX()));
            }
        });
        Follow.model(lab, this, () -> {
            offerFullNumbers(AxisPainter.description(lab.scene(), axis));
            refresh();
        });
    }

    private Plot plot() {
        return AxisPainter.plot(
                lab.state().moves(),
                Plot.Across.MOVES,
                axis,
                marks.get().highlight().names(),
                area(),
                detailed);
    }

    @Override
    protected void paint(Pen pen, Box area) {
        AxisPainter.paint(
                pen,
                area,
                lab.scene(),
                lab.state().moves(),
                Plot.Across.MOVES,
                axis,
                marks.get().highlight(),
                detailed);
    }

    @Override
    protected String description() {
        return appearance.words().inFull(AxisPainter.description(lab.scene(), axis));
    }
}
