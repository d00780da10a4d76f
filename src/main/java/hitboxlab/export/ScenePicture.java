package hitboxlab.export;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.file.SceneFile;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.model.Verdict;
import hitboxlab.lab.paint.BoardPicture;
import hitboxlab.lab.paint.StagePainter;
import hitboxlab.lab.paint.VerdictPainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.Painting;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Decimals;
import java.util.List;
import java.util.stream.Collectors;

/** One scene under its title. Unless the answer is shown, it has neither the verdict nor the comparisons. */
public record ScenePicture(SceneFile subject, Marks marks, boolean showsTheAnswer) implements Painting {
    static final double HEADING = 34;
    static final double FOOTER = 22;

    @Override
    public void paint(Pen pen, Box area) {
        Scene scene = subject.scene();
        Box heading = new Box(area.x(), area.y(), area.width(), HEADING);
        title(pen, heading.inset(0, 0, 320, 0), subject);
        Box picture = area.inset(0, HEADING, 0, FOOTER);
        BoardPicture.paint(
                pen,
                picture,
                MoveHistory.startingAt(scene),
                marks.without(Mark.PLOT),
                List.of(),
                StagePainter.Backdrop.NONE);
        if (showsTheAnswer) {
            VerdictPainter.word(pen, heading.inset(0, 0, 150, 0), scene.contact(), 1);
            VerdictPainter.results(pen, heading, Verdict.of(scene));
            String numbers = pen.say(
                    "figure.numbers",
                    numbers(scene.r1()),
                    numbers(scene.r2()),
                    scene.along(Axis.X).comparison(),
                    scene.along(Axis.Y).comparison());
            pen.text(
                    pen.fitted(numbers, TextStyle.BODY, area.width()),
                    area.x(),
                    area.bottom() - 8,
                    TextStyle.BODY,
                    pen.colors().ink());
        }
    }

    static void title(Pen pen, Box row, SceneFile subject) {
        pen.text(
                pen.fitted(subject.title(), TextStyle.TITLE, row.width()),
                row.x(),
                row.centerY(),
                TextStyle.TITLE,
                pen.colors().ink());
    }

    private static String numbers(Rect rect) {
        return rect.numbers().stream().map(Decimals::brief).collect(Collectors.joining(", "));
    }
}
