package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Focus;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Turns the left button's press, drag and release on a panel into one gesture of a lab. */
final class PanelGestures extends MouseAdapter {
    interface Handler {
        /** Begins a gesture of the lab if the press calls for one, and says whether it did. */
        boolean begin(Point2D at);

        void move(Point2D at);
    }

    private final Lab lab;
    private final Handler handler;
    private boolean holding;

    private PanelGestures(Lab lab, Handler handler) {
        this.lab = lab;
        this.handler = handler;
    }

    static PanelGestures attach(JComponent panel, Lab lab, Handler handler) {
        PanelGestures gestures = new PanelGestures(lab, handler);
        panel.addMouseListener(gestures);
        panel.addMouseMotionListener(gestures);
        return gestures;
    }

    boolean isActive() {
        return holding && lab.isGesturing();
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event)) {
            Focus.goHome((JComponent) event.getComponent());
            holding = handler.begin(Canvas.pointOf(event));
            mouseDragged(event);
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (isActive()) {
            handler.move(Canvas.pointOf(event));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event)) {
            if (isActive()) {
                lab.endGesture();
            }
            holding = false;
        }
    }
}
