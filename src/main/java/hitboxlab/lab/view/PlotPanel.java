package hitboxlab.lab.view;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.paint.BoardPicture;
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
import java.util.Optional;
import java.util.OptionalInt;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** One of the board's plots. Pointing at its curve shows that moment on the stage, and pressing or dragging goes back to it. */
final class PlotPanel extends Canvas {
    private final BoardPanel board;
    private final Axis axis;

    PlotPanel(Appearance appearance, BoardPanel board, Axis axis) {
        super(appearance, "plot-" + Message.slug(axis), axis.message("axis.title."));
        this.board = board;

        this.axis = axis;
        Rewinding mouse = new Rewinding();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return board.shown()
                .filter(picture ->
                        picture.marks().has(Mark.PLOT) && !picture.marks().has(Mark.CONCEALED))
                .map(picture -> inFullIfShortened(SceneWords.plot(picture.scene(), picture.marks(), axis)))
                .orElse(null);
    }

    @Override
    public void refresh() {
        setVisible(board.shown().map(picture -> picture.marks().measures(axis)).orElse(true));
        super.refresh();
    }

    @Override
    protected void paint(Pen pen, Box area) {
        board.shown()
                .ifPresentOrElse(
                        picture -> PlotPainter.paint(pen, area, picture, axis),
                        () -> PlotPainter.blank(pen, area, axis));
    }

    /** While neither its curve nor the contact is shown, its numbers could give an answer away. */
    @Override
    protected String description() {
        Optional<BoardPicture> picture = board.shown();
        if (picture.isEmpty()) {
            return appearance.words().say("game.watch.none");
        }
        Marks marks = picture.get().marks();
        if (marks.has(Mark.CONCEALED)) {
            return appearance.words().say("hidden.panel");
        }
        return marks.has(Mark.PLOT) || marks.has(Mark.CONTACT)
                ? appearance.words().inFull(SceneWords.plot(picture.get().scene(), marks, axis))
                : "";
    }

    private final class Rewinding extends MouseAdapter {
        private boolean holding;

        private double depthOf(MouseEvent event) {
            return unscaled(axis.pick(event.getY(), event.getX()));
        }

        private Optional<PlotRows> rows() {
            return board.shown()
                    .filter(picture -> picture.marks().has(Mark.PLOT))
                    .map(picture -> PlotRows.of(area(), axis, picture.moves()));
        }

        /** There is none over the bars and the arrow, or past the oldest move. */
        private OptionalInt moveUnder(MouseEvent event) {
            double depth = depthOf(event);
            return rows().filter(rows -> rows.covers(depth))
                    .map(rows -> OptionalInt.of(rows.moveAt(depth)))
                    .orElse(OptionalInt.empty());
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
                board.setHeld(true);
                mouseDragged(event);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (holding) {
                rows().ifPresent(rows -> board.rewindTo(rows.moveAt(depthOf(event))));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (holding && SwingUtilities.isLeftMouseButton(event)) {
                holding = false;
                board.setHeld(false);
            }
        }
    }
}
