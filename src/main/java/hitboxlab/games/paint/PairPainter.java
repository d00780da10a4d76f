package hitboxlab.games.paint;

import hitboxlab.games.model.GameSnapshot;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;

/** Frames the pair that is being looked at, in the colors that Inspect will give it. */
public final class PairPainter {
    private PairPainter() {}

    public static void paint(Pen pen, Viewport view, GameSnapshot game, Palette colors) {
        game.pair().ifPresent(pair -> {
            pen.frame(view.box(game.detection().first(pair).rect()).grown(5), 3, colors.r1());
            pen.frame(view.box(game.detection().second(pair).rect()).grown(5), 3, colors.r2());
        });
    }
}
