package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.paint.MovesPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Follow;
import java.awt.Cursor;
import java.awt.geom.Point2D;

/** The recorded moves, for when there are no plots to show them. Pressing or dragging on it rewinds the scene. */
public final class MovesPanel extends Canvas {
    private final Lab lab;

    public MovesPanel(Appearance appearance, Lab lab) {
        super(appearance, "moves", Message.of("moves.title"));
        this.lab = lab;
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        PanelGestures.attach(this, lab, new PanelGestures.Handler() {
            @Override
            public boolean begin(Point2D at) {
                lab.beginGesture();
                return true;
            }

            @Override
            public void move(Point2D at) {
                lab.scrubTo(MovesPainter.moveAt(area(), lab.state().moves(), at.getX()));
            }
        });
        Follow.model(lab, this, this::refresh);
    }

    @Override
    protected void paint(Pen pen, Box area) {
        MovesPainter.paint(pen, area, lab.state().moves());
    }

    @Override
    protected String description() {
        MoveHistory moves = lab.state().moves();
        return appearance
                .words()
                .say("moves.description", moves.current(), moves.all().size() - 1);
    }
}
