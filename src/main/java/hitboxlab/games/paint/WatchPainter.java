package hitboxlab.games.paint;

import hitboxlab.games.model.GameFinding;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.model.WatchedPair;
import hitboxlab.lab.paint.VerdictPainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.awt.Color;

/** The watched pair: who is in it, its case, and what the test said of it. */
public final class WatchPainter {
    private static final double ROW = 18;

    private WatchPainter() {}

    public static void verdict(Pen pen, Box area, GameSnapshot game) {
        Box inner = area.inset(6, 2, 6, 0);
        Palette colors = pen.colors();
        if (game.watched().isEmpty()) {
            pen.paragraph(pen.say("game.watch.none"), inner.inset(0, 4, 0, 0), TextStyle.BODY, colors.muted());
            return;
        }
        WatchedPair watched = game.watched().get();
        VerdictPainter.word(
                pen,
                new Box(inner.x(), inner.y(), inner.width(), 26),
                watched.scene().contact(),
                0);
        double y = inner.y() + 26 + ROW / 2;
        double x = pen.text(pen.say(watched.first().name()), inner.x(), y, TextStyle.STRONG, colors.r1());
        x = pen.text(pen.say("game.pair", "", ""), x, y, TextStyle.BODY, colors.muted());
        pen.text(pen.say(watched.second().name()), x, y, TextStyle.STRONG, colors.r2());
        boolean wrong = game.detection().isWrong(watched.pair());
        y = pen.paragraph(
                pen.say(game.answerOn(watched.pair())),
                new Box(inner.x(), y + ROW / 2, inner.width(), 0),
                wrong ? TextStyle.SMALL_STRONG : TextStyle.SMALL,
                wrong ? colors.error() : colors.ink());
        String hint = pen.say(watched.isClicked() ? "game.watch.clicked" : "game.watch.nearest");
        if (y + pen.height(hint, TextStyle.SMALL, inner.width()) <= area.bottom()) {
            pen.paragraph(hint, new Box(inner.x(), y, inner.width(), 0), TextStyle.SMALL, colors.muted());
        }
    }

    /** What does not fit is left out, last first. */
    public static void finding(Pen pen, Box area, GameFinding finding) {
        Box inner = area.inset(6, 4, 6, 0);
        Color color = finding.isFault() ? pen.colors().error() : pen.colors().ink();
        double y = pen.paragraph(pen.say(finding.title()), inner, TextStyle.STRONG, color) + 1;
        String text = "";
        for (Message sentence : finding.sentences()) {
            String more = text.isEmpty() ? pen.say(sentence) : pen.say("two-sentences", text, sentence);
            if (y + pen.height(more, TextStyle.SMALL, inner.width()) <= inner.bottom()) {
                text = more;
            }
        }
        pen.paragraph(
                text,
                new Box(inner.x(), y, inner.width(), 0),
                TextStyle.SMALL,
                pen.colors().ink());
    }
}
