package hitboxlab.games.squids;

import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.paint.PairPainter;
import hitboxlab.games.paint.SpritePainter;
import hitboxlab.games.world.Detection;
import hitboxlab.geometry.Axis;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import java.awt.Color;
import java.util.List;
import java.util.Random;

final class SquidsPainter implements FieldPainter {
    private static final Color STAR = new Color(0x56638F);
    private static final int STARS = 60;

    @Override
    public void paint(Pen pen, Field field, GameSnapshot game) {
        sky(pen, field.box(), field.view().scale());
        pen.dashes(
                Axis.X,
                field.box().x(),
                field.box().right(),
                field.box().y() + Squids.MUZZLE_Y * field.view().scale(),
                STAR);
        SpritePainter.paint(pen, field, game);
        PairPainter.paint(pen, field, game, SpritePainter.ON_NIGHT);
        List<? extends Detection.Remark> remarks = game.detection().remarks();
        if (!remarks.isEmpty() && remarks.get(0) instanceof Crossing crossing) {
            crossing(pen, field.view(), crossing, field.labels());
        }
    }

    private static void sky(Pen pen, Box field, double unit) {
        pen.fill(field, SpritePainter.NIGHT);
        // A fixed seed puts the stars in the same places in every frame.
        Random scatter = new Random(5);
        for (int star = 0; star < STARS; star++) {
            double x = field.x() + scatter.nextDouble() * field.width();
            double y = field.y() + scatter.nextDouble() * field.height();
            pen.fill(new Box(x, y, unit / 2, unit / 2), STAR);
        }
        pen.fill(new Box(field.x(), field.bottom() - 4 * unit, field.width(), 4 * unit), SpritePainter.GROUND);
    }

    private static void crossing(Pen pen, Viewport view, Crossing crossing, LabelPlacer labels) {
        Box before = view.box(crossing.laser().rectBefore());
        Box after = view.box(crossing.laser().rect());
        pen.dashes(Axis.Y, after.bottom(), before.y(), before.centerX(), SpritePainter.ON_NIGHT.ink());
        pen.fill(before, Palette.translucent(SpritePainter.ON_NIGHT.ink(), 0.4));
        if (crossing.caught()) {
            Box contact = view.box(crossing.laserAtContact());
            pen.fill(contact, SpritePainter.ON_NIGHT.overlapping());
            labels.add(
                    pen.say("game.contact", crossing.time()),
                    TextStyle.SMALL_STRONG,
                    SpritePainter.ON_NIGHT.overlapping(),
                    SpritePainter.NIGHT,
                    LabelPlacer.Spot.endingAt(contact.x() - 8, contact.centerY()));
        }
        labels.add(
                pen.say("game.before"),
                TextStyle.SMALL_STRONG,
                SpritePainter.ON_NIGHT.ink(),
                SpritePainter.NIGHT,
                LabelPlacer.Spot.startingAt(before.right() + 8, before.centerY()));
        labels.add(
                pen.say("game.after"),
                TextStyle.SMALL_STRONG,
                SpritePainter.ON_NIGHT.ink(),
                SpritePainter.NIGHT,
                LabelPlacer.Spot.startingAt(after.right() + 8, after.centerY()));
    }
}
