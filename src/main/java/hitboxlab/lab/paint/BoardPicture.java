package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * All that the board's painters need. The scene is the current move's, except in the middle of a slide.
 *
 * @param pointedAt the move on a curve that the pointer is over
 */
public record BoardPicture(Scene scene, MoveHistory moves, Viewport view, Marks marks, OptionalInt pointedAt) {
    /** The whole board in one go, as a still picture. Its corner stays empty. */
    public static void paint(
            Pen pen, Box area, MoveHistory moves, Marks marks, List<Scene> fitted, StagePainter.Backdrop backdrop) {
        BoardLayout layout = BoardLayout.of(area, still(marks, moves));
        // No mark will come later, so the rectangles may use the place of a plot that is not there.
        fittedTo(BoardLayout.roomIn(layout.stage(), marks), moves, marks, fitted)
                .paint(pen, layout, backdrop);
    }

    /** A still picture, whose view shows the scene, its box and the other scenes. */
    public static BoardPicture fittedTo(Box room, MoveHistory moves, Marks marks, List<Scene> others) {
        List<Scene> all = new ArrayList<>(others);
        all.add(moves.scene());
        if (marks.has(Mark.BAND)) {
            all.add(moves.scene().with(Which.R1, moves.scene().centerBox()));
        }
        return new BoardPicture(
                moves.scene(), moves, Viewport.showing(all, room), still(marks, moves), OptionalInt.empty());
    }

    /** No move will ever come to a still picture, so it has no plots unless it has moves. */
    private static Marks still(Marks marks, MoveHistory moves) {
        return moves.all().size() > 1 ? marks : marks.without(Mark.PLOT);
    }

    public void paint(Pen pen, BoardLayout layout, StagePainter.Backdrop backdrop) {
        StagePainter.paint(pen, layout.stage(), this, List.of(), backdrop);
        for (Axis axis : Axis.values()) {
            if (marks.measures(axis)) {
                PlotPainter.paint(pen, layout.plot(axis), this, axis);
            }
        }
    }
}
