package hitboxlab.lesson.paint;

import hitboxlab.lesson.course.OperatorVariant;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.util.List;

/** Each test's comparison along x, with its operator lit, and what the test returns. */
public final class OperatorsPainter {
    public static final int HEIGHT = 48;

    private OperatorsPainter() {}

    public static void paint(Pen pen, Box area, List<OperatorVariant.Result> tests) {
        double row = area.height() / tests.size();
        double y = area.y() + row / 2;
        for (OperatorVariant.Result test : tests) {
            boolean hit = test.hit();
            pen.text(
                    pen.say(test.title()),
                    area.x(),
                    y,
                    TextStyle.STRONG,
                    pen.colors().ink());
            double x = area.x() + 88;
            for (String word : test.comparison().split(" ", -1)) {
                if (word.matches("[<>]=?")) {
                    pen.fill(
                            new Box(x - 3, y - 9, pen.width(word, TextStyle.CODE) + 6, 18),
                            pen.colors().lit());
                }
                x = pen.text(word + " ", x, y, TextStyle.CODE, pen.colors().ink());
            }
            pen.textEndingAt(
                    pen.say("operators.result", hit),
                    area.right(),
                    y,
                    TextStyle.STRONG,
                    hit ? pen.colors().overlapping() : pen.colors().apart());
            y += row;
        }
    }
}
