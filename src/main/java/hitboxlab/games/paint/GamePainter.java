package hitboxlab.games.paint;

import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.world.World;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import hitboxlab.text.Message;
import java.awt.Color;
import java.util.List;
import java.util.OptionalDouble;

/** What every game has round its field: the status line, and the banner when it is over. */
public final class GamePainter {
    private static final double STATUS = 22;

    private GamePainter() {}

    public static Viewport view(Box area, Rect field) {
        return Viewport.fitting(
                field.span(Axis.X), field.span(Axis.Y), area.inset(3, STATUS + 2, 3, 3), Double.MAX_VALUE);
    }

    public static void paint(Pen pen, Box area, FieldPainter painter, GameSnapshot snapshot) {
        Rect units = snapshot.frame().world().field();
        Viewport view = view(area, units);
        Box field = view.box(units);
        status(pen, new Box(area.x() + 6, field.y() - STATUS - 2, area.width() - 12, STATUS), snapshot);
        pen.within(field, () -> {
            LabelPlacer labels = new LabelPlacer(pen, field);
            painter.paint(pen, new FieldPainter.Field(field, view, labels), snapshot);
            if (snapshot.hasEnded()) {
                banner(pen, field, snapshot);
            } else {
                labels.paint();
            }
        });
    }

    private static void banner(Pen pen, Box field, GameSnapshot snapshot) {
        Palette night = SpritePainter.ON_NIGHT;
        boolean won = snapshot.frame().world().outcome() == World.Outcome.WON;
        double width = field.width() - 24;
        List<String> title = pen.wrapped(pen.say(snapshot.status()), TextStyle.TITLE, width);
        List<String> cause = snapshot.detection()
                .report()
                .stop()
                .map(stop -> pen.wrapped(pen.say(stop.sentence()), TextStyle.BODY, width))
                .orElse(List.of());
        double row = TextStyle.TITLE.lineHeight();
        Box banner =
                Box.around(field.centerX(), field.centerY(), field.width(), 24 + row * (title.size() + cause.size()));
        pen.fill(banner, Palette.translucent(Color.BLACK, 0.8));
        Box line = new Box(banner.x(), banner.y() + 12, banner.width(), row);
        for (String text : title) {
            pen.textIn(text, line, TextStyle.TITLE, won ? night.overlapping() : night.error());
            line = line.moved(0, row);
        }
        for (String text : cause) {
            pen.textIn(text, line, TextStyle.BODY, night.ink());
            line = line.moved(0, row);
        }
    }

    /** The frame's number gives way where the line is short. */
    private static void status(Pen pen, Box line, GameSnapshot snapshot) {
        Palette colors = pen.colors();
        World world = snapshot.frame().world();
        double x = line.x();
        OptionalDouble health = world.healthLeft();
        if (health.isPresent()) {
            Box bar = new Box(x, line.centerY() - 4, Math.min(110, line.width() / 10), 8);
            pen.fill(bar, colors.border());
            if (health.getAsDouble() > 0) {
                pen.fill(new Box(x, bar.y(), bar.width() * health.getAsDouble(), 8), colors.error());
            }
            x = bar.right() + 8;
        }
        if (!snapshot.hasEnded()) {
            x = pen.text(pen.say(snapshot.status()), x, line.centerY(), TextStyle.SMALL_STRONG, colors.ink()) + 10;
        }
        double end = line.right();
        if (world.progress().isPresent()) {
            String progress = pen.say(world.progress().get().message());
            if (x + pen.width(progress, TextStyle.SMALL_STRONG) <= end) {
                end = pen.textEndingAt(progress, end, line.centerY(), TextStyle.SMALL_STRONG, colors.ink()) - 14;
            }
        }
        String frame = pen.say(snapshot.playing() ? snapshot.counter() : Message.of("game.paused", snapshot.counter()));
        if (x + pen.width(frame, TextStyle.SMALL) <= end) {
            pen.textEndingAt(frame, end, line.centerY(), TextStyle.SMALL, colors.muted());
        }
    }
}
