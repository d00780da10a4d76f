package hitboxlab.lesson.paint;

import hitboxlab.lesson.practice.Score;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;

/** The end of a practice set: the score, and the kinds of mistake. */
final class ResultPainter {
    private ResultPainter() {}

    static List<Message> lines(Score score) {
        List<Message> lines =
                new ArrayList<>(List.of(Message.of("practice.result.score", score.right(), score.outOf())));
        score.commonestFirst()
                .forEach(kind -> lines.add(
                        Message.of("practice.result.mistake", score.mistakes().getOrDefault(kind, 0), kind.title())));
        if (score.unanswered() > 0) {
            lines.add(Message.of("practice.result.unanswered", score.unanswered()));
        }
        return lines;
    }

    static void paint(Pen pen, Box area, Score score) {
        Palette colors = pen.colors();
        List<Message> lines = lines(score);
        double row = Math.min(26, (area.height() - 64) / lines.size());
        Box all = Box.around(
                area.centerX(), area.centerY(), Math.min(560, area.width() - 24), 56 + row * (lines.size() - 1));
        pen.text(pen.say(lines.get(0)), all.x(), all.y() + 14, TextStyle.HEADLINE, colors.ink());
        Box bar = new Box(all.x(), all.y() + 34, all.width(), 12);
        double each = bar.width() / score.outOf();
        pen.fill(bar, colors.border());
        if (score.answered() > 0) {
            pen.fill(new Box(bar.x(), bar.y(), each * score.answered(), bar.height()), colors.error());
        }
        if (score.right() > 0) {
            pen.fill(new Box(bar.x(), bar.y(), each * score.right(), bar.height()), colors.overlapping());
        }
        for (int i = 1; i < lines.size(); i++) {
            pen.text(
                    pen.say(lines.get(i)),
                    all.x(),
                    all.y() + 56 + (i - 0.5) * row,
                    row < 24 || area.width() < 640 ? TextStyle.BODY : TextStyle.LEAD,
                    colors.ink());
        }
    }
}
