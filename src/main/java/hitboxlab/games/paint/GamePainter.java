package hitboxlab.games.paint;

import hitboxlab.games.model.Body;
import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.Rect;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import hitboxlab.text.Message;
import java.awt.Color;
import java.math.BigDecimal;
import java.util.OptionalDouble;

/** What every game has round its field: the status line, and the banner when it is over. */
public final class GamePainter {
    private static final double STATUS = 22;

    private GamePainter() {}

    public static Viewport view(Box area) {
        Interval xs = Interval.between(BigDecimal.ZERO, BigDecimal.valueOf(Body.FIELD_WIDTH / Body.UNIT));
        Interval ys = Interval.between(BigDecimal.ZERO, BigDecimal.valueOf(Body.FIELD_HEIGHT / Body.UNIT));
        return Viewport.fitting(xs, ys, area.inset(3, STATUS + 2, 3, 3), Double.MAX_VALUE);
    }

    public static void paint(Pen pen, Box area, FieldPainter painter, GameSnapshot snapshot) {
        Viewport view = view(area);
        Box field = view.box(Rect.of(0, 0, Body.FIELD_WIDTH / Body.UNIT, Body.FIELD_HEIGHT / Body.UNIT));
        status(pen, new Box(area.x() + 6, field.y() - STATUS - 2, area.width() - 12, STATUS), snapshot);
        pen.within(field, () -> {
            LabelPlacer labels = new LabelPlacer(pen, field);
            painter.paint(pen, new FieldPainter.Field(field, view, labels), snapshot);
            labels.paint();
            if (snapshot.frame().isOver()) {
                Box banner = Box.around(field.centerX(), field.centerY(), field.width(), 44);
                pen.fill(banner, Palette.translucent(Color.BLACK, 0.75));
                pen.textIn(pen.say(snapshot.status()), banner, TextStyle.TITLE, SpritePainter.ON_NIGHT.ink());
            }
        });
    }

    private static void status(Pen pen, Box line, GameSnapshot snapshot) {
        String frame = pen.say(snapshot.playing() ? snapshot.counter() : Message.of("game.paused", snapshot.counter()));
        pen.textEndingAt(
                frame,
                line.right(),
                line.centerY(),
                TextStyle.SMALL,
                pen.colors().muted());
        double x = line.x();
        OptionalDouble health = snapshot.frame().world().healthLeft();
        if (health.isPresent()) {
            Box bar = new Box(x, line.centerY() - 4, Math.min(110, line.width() / 10), 8);
            pen.fill(bar, pen.colors().border());
            if (health.getAsDouble() > 0) {
                pen.fill(
                        new Box(x, bar.y(), bar.width() * health.getAsDouble(), 8),
                        pen.colors().error());
            }
            x = bar.right() + 8;
        }
        if (!snapshot.frame().isOver()) {
            pen.text(
                    pen.say(snapshot.status()),
                    x,
                    line.centerY(),
                    TextStyle.SMALL_STRONG,
                    pen.colors().ink());
        }
    }
}
