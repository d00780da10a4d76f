package hitboxlab.lab.view;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Grip;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.paint.Handles;
import hitboxlab.paint.Box;
import hitboxlab.paint.Viewport;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Focus;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.Optional;
import javax.swing.SwingUtilities;

/** A press on the stage takes a handle, a body or the background; the wheel zooms. */
final class StageMouse extends MouseAdapter {
    private static final double ZOOM_PER_NOTCH = 1.15;

    private final Stage stage;
    private final Lab lab;
    private final Camera camera;
    private Point2D anchor = new Point2D.Double();
    private boolean holding;
    private boolean panning;
    private Optional<Which> hovered = Optional.empty();

    StageMouse(Stage stage, Lab lab, Camera camera) {
        this.stage = stage;
        this.lab = lab;
        this.camera = camera;
    }

    /** False once a key has ended or cancelled the drag, even with the button still down. */
    boolean isDragging() {
        return holding && lab.isGesturing();
    }

    Optional<Which> hovered() {
        return hovered;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (isDragging()) {
            return;
        }
        Focus.goHome(stage);
        anchor = Canvas.pointOf(event);
        Optional<Grip> grip = SwingUtilities.isLeftMouseButton(event) ? gripAt(event) : Optional.empty();
        panning = grip.isEmpty();
        if (grip.isPresent()) {
            lab.beginDrag(grip.get(), camera.view().gridStep());
            holding = true;
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Point2D at = Canvas.pointOf(event);
        if (isDragging()) {
            // A pointer outside the stage is treated as being at its edge, so the dragged rectangle stays in view.
            Box limit = Canvas.areaOf(stage).grown(-12);
            Viewport view = camera.view();
            lab.dragBy(
                    view.length(travel(limit, Axis.X, anchor.getX(), at.getX())),
                    view.length(travel(limit, Axis.Y, anchor.getY(), at.getY())));

        } else if (panning) {
            camera.pan(lab.scene(), at.getX() - anchor.getX(), at.getY() - anchor.getY());
            anchor = at;
        }
    }

    private static double travel(Box limit, Axis axis, double from, double to) {
        return Math.max(Math.min(from, limit.low(axis)), Math.min(Math.max(from, limit.high(axis)), to)) - from;
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        panning = false;
        if (SwingUtilities.isLeftMouseButton(event)) {
            if (isDragging()) {
                lab.endGesture();
            }
            holding = false;
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Optional<Grip> grip = gripAt(event);
        stage.setCursor(
                Cursor.getPredefinedCursor(grip.map(StageMouse::pointerFor).orElse(Cursor.DEFAULT_CURSOR)));
        hover(grip.map(Grip::which));
    }

    @Override
    public void mouseExited(MouseEvent event) {
        hover(Optional.empty());
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        if (!isDragging()) {
            Point2D at = Canvas.pointOf(event);
            camera.zoom(lab.scene(), Math.pow(ZOOM_PER_NOTCH, -event.getPreciseWheelRotation()), at.getX(), at.getY());
        }
    }

    private void hover(Optional<Which> which) {
        if (!which.equals(hovered)) {
            hovered = which;
            stage.repaint();
        }
    }

    private Optional<Grip> gripAt(MouseEvent event) {
        Point2D at = Canvas.pointOf(event);
        return Handles.pick(lab.scene(), camera.view(), lab.state().selected(), at.getX(), at.getY());
    }

    private static int pointerFor(Grip grip) {
        return switch (grip.x()) {
            case WHOLE -> Cursor.MOVE_CURSOR;
            case NONE -> grip.y() == Grip.Hold.LOW ? Cursor.N_RESIZE_CURSOR : Cursor.S_RESIZE_CURSOR;
            case LOW -> byHeight(grip, Cursor.NW_RESIZE_CURSOR, Cursor.W_RESIZE_CURSOR, Cursor.SW_RESIZE_CURSOR);
            case HIGH -> byHeight(grip, Cursor.NE_RESIZE_CURSOR, Cursor.E_RESIZE_CURSOR, Cursor.SE_RESIZE_CURSOR);
        };
    }

    private static int byHeight(Grip grip, int top, int middle, int bottom) {
        return switch (grip.y()) {
            case LOW -> top;
            case HIGH -> bottom;
            case NONE, WHOLE -> middle;
        };
    }
}
