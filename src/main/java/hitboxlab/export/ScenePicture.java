package hitboxlab.export;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.model.RecordedMove;
import hitboxlab.lab.model.Verdict;
import hitboxlab.lab.paint.BoardLayout;
import hitboxlab.lab.paint.BoardPicture;
import hitboxlab.lab.paint.PlotRows;
import hitboxlab.lab.paint.StagePainter;
import hitboxlab.lab.paint.VerdictPainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.Painting;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Decimals;
import java.util.ArrayList;
import java.util.List;

/** The board under the scene's title, with its eight numbers. Marks that conceal the answer conceal the numbers too. */
public record ScenePicture(String title, MoveHistory moves, Marks marks) implements Painting {
    static final double HEADING = 34;
    static final double LINE = 22;

    private static final double CORNER_WIDTH = 228;
    private static final double CORNER_HEIGHT = 144;

    /** How much smaller the rectangles may be drawn so that the curves stay on their plots. */
    private static final double SMALLEST_SHARE = 0.5;

    @Override
    public void paint(Pen pen, Box area) {
        Box board = underTheTitle(pen, area, title);
        boolean moved = moves.all().size() > 1;
        Box stage = board.inset(0, 0, CORNER_WIDTH, CORNER_HEIGHT + (moved ? LINE : 0));
        // The numbers lie under the x plot. With no moves that plot is only a strip, which leaves them a line each.
        double footer = moved ? LINE : CORNER_HEIGHT - BoardLayout.STRIP;
        BoardLayout layout = new BoardLayout(board.inset(0, 0, 0, footer), stage, BoardLayout.roomIn(stage, marks));
        fittedTo(layout.room()).paint(pen, layout, StagePainter.Backdrop.NONE);
        VerdictPainter.corner(pen, layout.corner().inset(0, 0, 0, -footer), Verdict.of(moves.scene()), marks);
        if (!marks.has(Mark.CONCEALED)) {
            numbers(pen, new Box(stage.x(), layout.whole().bottom(), stage.width(), footer));
        }
    }

    /** Gives the room that is left. */
    static Box underTheTitle(Pen pen, Box area, String title) {
        if (title.isEmpty()) {
            return area;
        }
        pen.text(
                pen.fitted(title, TextStyle.TITLE, area.width()),
                area.x(),
                area.y() + HEADING / 2 - 4,
                TextStyle.TITLE,
                pen.colors().ink());
        return area.inset(0, HEADING, 0, 0);
    }

    private BoardPicture fittedTo(Box room) {
        PlotRows rows = PlotRows.of(room, Axis.X, moves);
        List<Scene> plotted = moves.all().subList(rows.oldest(), rows.newest() + 1).stream()
                .map(RecordedMove::scene)
                .toList();
        BoardPicture close = BoardPicture.fittedTo(room, moves, marks, List.of());
        BoardPicture wide = BoardPicture.fittedTo(room, moves, marks, plotted);
        return wide.view().scale() >= SMALLEST_SHARE * close.view().scale() ? wide : close;
    }

    private void numbers(Pen pen, Box area) {
        boolean stacked = area.height() >= 2 * LINE;
        TextStyle style = stacked ? TextStyle.BODY : TextStyle.SMALL;
        Box line = stacked
                ? new Box(area.x() + 6, area.centerY() - LINE, area.width() - 12, LINE)
                : new Box(area.x() + 6, area.y() + 2, area.width() / 2 - 6, LINE);
        for (Which which : Which.values()) {
            List<Object> parts = new ArrayList<>(List.of(which.variable()));
            moves.scene().get(which).numbers().forEach(number -> parts.add(Decimals.brief(number)));
            String text = pen.fitted(pen.say("figure.rect", parts.toArray()), style, line.width());
            pen.text(text, line.x(), line.centerY(), style, pen.colors().of(which));
            line = stacked ? line.moved(0, LINE) : line.moved(line.width(), 0);
        }
    }
}
