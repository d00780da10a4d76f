package hitboxlab.mycode.view;

import hitboxlab.mycode.model.EngineAnswer;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.awt.Color;
import java.util.List;

/** Paints a row for each engine's answer, with the engines that are really called above those that are modelled. */
final class EnginePainter {
    private EnginePainter() {}

    static void paint(Pen pen, Box area, List<EngineAnswer> answers) {
        double height = Math.min(26, area.height() / (answers.size() + 2));
        double widestName = answers.stream()
                .mapToDouble(answer -> pen.width(pen.say(answer.engine().title()), TextStyle.SMALL))
                .max()
                .orElse(0);
        Box row = new Box(area.x(), area.y(), area.width(), height);
        for (boolean called : new boolean[] {true, false}) {
            String heading = pen.say(called ? "engine.called" : "engine.modelled");
            pen.text(
                    heading,
                    row.x() + 6,
                    row.centerY(),
                    TextStyle.SMALL_STRONG,
                    pen.colors().ink());
            row = row.moved(0, height);
            for (EngineAnswer answer : answers) {
                if (answer.engine().isCalled() == called) {
                    row(pen, row, area.x() + widestName + 14, answer);
                    row = row.moved(0, height);
                }
            }
        }
    }

    private static void row(Pen pen, Box row, double answerX, EngineAnswer answer) {
        Palette colors = pen.colors();
        Color color = answer.hit().orElse(false) ? colors.overlapping() : colors.ink();
        if (answer.whyItDiffers().isPresent()) {
            color = colors.error();
            pen.fill(row.inset(2, 0, 2, 1), colors.tint(color));
            pen.text(pen.say(answer.whyItDiffers().get()), answerX + 42, row.centerY(), TextStyle.SMALL, color);
        }
        pen.text(pen.say(answer.engine().title()), row.x() + 6, row.centerY(), TextStyle.SMALL, colors.ink());
        pen.text(answer.text(), answerX, row.centerY(), TextStyle.CODE, color);
    }
}
