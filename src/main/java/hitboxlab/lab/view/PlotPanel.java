package hitboxlab.lab.view;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.paint.PlotPainter;
import hitboxlab.lab.paint.PlotRows;
import hitboxlab.lab.paint.SceneWords;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Focus;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.OptionalInt;
import javax.swing.SwingUtilities;

/** One of the board's plots. Pointing at its curve shows that moment on the stage, and pressing or dragging goes back to it. */
final class PlotPanel extends Canvas {
    private final Board board;
    private final Lab lab;
    private final Axis axis;

    PlotPanel(Appearance appearance, Board board, Lab lab, Axis axis) {
        super(appearance, "plot-" + Message.slug(axis), axis.message("axis.title."));
        this.board = board;
        this.lab = lab;
        this.axis = axis;
        Rewinding mouse = new Rewinding();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    @Override
    public void refresh() {
        setVisible(board.marks().measures(axis));
        super.refresh();
    }

    @Override
    protected void paint(Pen pen, Box area) {
        PlotPainter.paint(pen, area, board.picture(), axis);
    }

    /** Without its curve it holds only a few marks, which the stage describes. More could give an answer away. */
    @Override
    protected String description() {
        Marks marks = board.marks();
        if (marks.has(Mark.CONCEALED)) {
            return appearance.words().say("hidden.panel");
        }
        return marks.has(Mark.PLOT) ? appearance.words().inFull(SceneWords.plot(lab.scene(), marks, axis)) : "";
    }

    private final class Rewinding extends MouseAdapter {
        private boolean holding;

        private double depthOf(MouseEvent event) {
            return unscaled(axis.pick(event.getY(), event.getX()));
        }

        private PlotRows rows() {
            return PlotRows.of(area(), axis, lab.state().moves());
        }

        /** There is none over the bars and the arrow, or past the oldest move. */
        private OptionalInt moveUnder(MouseEvent event) {
            boolean isOnThePaper = board.marks().has(Mark.PLOT) && rows().covers(depthOf(event));
            return isOnThePaper ? OptionalInt.of(rows().moveAt(depthOf(event))) : OptionalInt.empty();
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            OptionalInt move = moveUnder(event);
            setCursor(Cursor.getPredefinedCursor(move.isPresent() ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
            board.pointAt(move);
        }

        @Override
        public void mouseExited(MouseEvent event) {
            board.pointAt(OptionalInt.empty());
        }

        @Override
        public void mousePressed(MouseEvent event) {
            Focus.goHome(PlotPanel.this);
            if (SwingUtilities.isLeftMouseButton(event) && moveUnder(event).isPresent()) {
                holding = true;
                lab.beginGesture();
                mouseDragged(event);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (holding) {
                lab.scrubTo(rows().moveAt(depthOf(event)));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (holding && SwingUtilities.isLeftMouseButton(event)) {
                holding = false;
                if (lab.isGesturing()) {
                    lab.endGesture();
                }
            }
        }
    }
}
