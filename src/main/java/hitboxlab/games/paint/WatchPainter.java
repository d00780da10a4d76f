package hitboxlab.games.paint;

import hitboxlab.games.model.GameFinding;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.model.WatchedPair;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.awt.Color;

/** What a game's test said of the watched pair, and what the game has found of a borrowed function. */
public final class WatchPainter {
    private static final double ROW = 16;

    private WatchPainter() {}

    /** Who is in the pair, and then the test's answer and a hint, as far as they fit. */
    public static void answer(Pen pen, Box area, GameSnapshot game, WatchedPair watched) {
        if (area.height() < ROW) {
            return;
        }
        Palette colors = pen.colors();
        double middle = area.y() + ROW / 2;
        double x = pen.text(pen.say(watched.first().name()), area.x(), middle, TextStyle.SMALL_STRONG, colors.r1());
        x = pen.text(pen.say("game.pair", "", ""), x, middle, TextStyle.SMALL, colors.muted());
        pen.text(pen.say(watched.second().name()), x, middle, TextStyle.SMALL_STRONG, colors.r2());
        boolean wrong = game.detection().isWrong(watched.pair());
        Box rest = ifItFits(
                pen,
                area.inset(0, ROW, 0, 0),
                game.answerOn(watched.pair()),
                wrong ? TextStyle.SMALL_STRONG : TextStyle.SMALL,
                wrong ? colors.error() : colors.ink());
        ifItFits(
                pen,
                rest,
                Message.of(watched.isClicked() ? "game.watch.clicked" : "game.watch.nearest"),
                TextStyle.SMALL,
                colors.muted());
    }

    /** Returns the room that is left, which is none if the words were left out. */
    private static Box ifItFits(Pen pen, Box area, Message words, TextStyle style, Color color) {
        double height = pen.height(pen.say(words), style, area.width());
        if (height <= area.height()) {
            pen.paragraph(pen.say(words), area, style, color);
        }
        return area.inset(0, height, 0, 0);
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
