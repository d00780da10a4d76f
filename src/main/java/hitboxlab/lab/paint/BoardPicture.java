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
    /** The whole board in one go, with the view fitted to the scenes. The corner is left to the caller. */
    public static BoardLayout paint(
            Pen pen, Box area, MoveHistory moves, Marks marks, List<Scene> fitted, StagePainter.Backdrop backdrop) {
        BoardLayout layout = BoardLayout.of(area, marks);
        List<Scene> all = new ArrayList<>(fitted);
        all.add(moves.scene());
        if (marks.has(Mark.BAND)) {
            all.add(moves.scene().with(Which.R1, moves.scene().centerBox()));
        }
        new BoardPicture(moves.scene(), moves, Viewport.showing(all, layout.room()), marks, OptionalInt.empty())
                .paint(pen, layout, backdrop);
        return layout;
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
