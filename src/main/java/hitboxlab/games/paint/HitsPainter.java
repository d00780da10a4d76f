package hitboxlab.games.paint;

import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.world.Pair;
import hitboxlab.paint.Box;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.util.List;
import java.util.Optional;

/** The list of this frame's hits. */
public final class HitsPainter {
    private static final double ROW = 19;

    private HitsPainter() {}

    /** The index of the hit whose row is at this height; it may lie past either end. */
    public static int hitAt(Box area, double y) {
        return (int) Math.floor((y - area.y() - 4) / ROW) - 2;
    }

    public static void hits(Pen pen, Box area, GameSnapshot snapshot) {
        Palette colors = pen.colors();
        Box inner = area.inset(6, 4, 6, 2);
        pen.text(pen.say("game.hits"), inner.x(), inner.y() + ROW / 2, TextStyle.STRONG, colors.ink());
        pen.text(pen.say(snapshot.tests()), inner.x(), inner.y() + 1.5 * ROW, TextStyle.SMALL, colors.muted());
        String remark =
                snapshot.remark().or(snapshot::pairVerdict).map(pen::say).orElse("");
        double remarkTop = inner.bottom() - pen.height(remark, TextStyle.BODY, inner.width());
        pen.paragraph(remark, new Box(inner.x(), remarkTop, inner.width(), 0), TextStyle.BODY, colors.ink());

        List<Pair> hits = snapshot.detection().hits();
        int rows = (int) ((remarkTop - inner.y()) / ROW) - 2;
        for (int i = 0; i < Math.min(rows, Math.max(1, hits.size())); i++) {
            double y = inner.y() + (i + 2.5) * ROW;
            if (hits.isEmpty() || (i == rows - 1 && hits.size() > rows)) {
                pen.text(
                        hits.isEmpty() ? pen.say("game.no-hits") : pen.say("game.more", hits.size() - i),
                        inner.x(),
                        y,
                        TextStyle.BODY,
                        colors.muted());
            } else {
                if (snapshot.pair().equals(Optional.of(hits.get(i)))) {
                    pen.fill(new Box(area.x() + 2, y - ROW / 2, area.width() - 4, ROW), colors.lit());
                }
                boolean right = !snapshot.detection().isWrong(hits.get(i));
                Glyphs.mark(
                        pen, Box.around(inner.x() + 6, y, 8, 8), right, right ? colors.overlapping() : colors.error());
                pen.text(
                        pen.say(snapshot.detection().name(hits.get(i))),
                        inner.x() + 18,
                        y,
                        TextStyle.BODY,
                        colors.ink());
            }
        }
    }
}
