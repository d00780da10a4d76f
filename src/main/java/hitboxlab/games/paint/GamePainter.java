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
import java.util.Optional;
import java.util.OptionalDouble;

/** What every game has round its field: the status line, and the banner when it is over. */
public final class GamePainter {
    private static final double STATUS = 22;

    private GamePainter() {}

    private static Box room(Box area) {
        return area.inset(3, STATUS + 2, 3, 3);
    }

    private static Optional<Rect> closeUp(GameSnapshot snapshot, boolean zooms) {
        return snapshot.event().filter(any -> zooms);
    }

    /** The part of an area that the whole field and its status line fill, moved to the area's top left. */
    public static Box filled(Box area, GameSnapshot snapshot) {
        Box field = view(area, snapshot, false).box(snapshot.frame().world().field());
        Box room = room(area);
        return area.inset(0, 0, Math.floor(room.width() - field.width()), Math.floor(room.height() - field.height()));
    }

    /** A close-up stays inside the field where it can. */
    public static Viewport view(Box area, GameSnapshot snapshot, boolean zooms) {
        Rect field = snapshot.frame().world().field();
        Rect shown = closeUp(snapshot, zooms).orElse(field);
        Box room = room(area);
        Viewport view = Viewport.fitting(shown.span(Axis.X), shown.span(Axis.Y), room, Double.MAX_VALUE);
        Box whole = view.box(field);
        Box inside = room.movedInto(whole);
        return whole.width() > room.width() && whole.height() > room.height()
                ? view.panned(room.x() - inside.x(), room.y() - inside.y())
                : view;
    }

    /** Zoomed, a paused game shows only the pair that it stands at, with the moves that brought them there. */
    public static void paint(Pen pen, Box area, FieldPainter painter, GameSnapshot snapshot, boolean zooms) {
        Rect units = snapshot.frame().world().field();
        boolean isClose = closeUp(snapshot, zooms).isPresent();
        Viewport view = view(area, snapshot, zooms);
        Box whole = view.box(units);
        Box seen = isClose ? whole.clippedTo(room(area)) : whole;
        status(pen, new Box(area.x() + 6, seen.y() - STATUS - 2, area.width() - 12, STATUS), snapshot);
        pen.within(seen, () -> {
            LabelPlacer labels = new LabelPlacer(pen, seen);
            painter.paint(pen, new FieldPainter.Field(whole, view, labels, isClose), snapshot);
            if (snapshot.hasEnded()) {
                banner(pen, seen, snapshot);
            } else {
                if (snapshot.hasPlots() && !snapshot.playing()) {
                    snapshot.remark().ifPresent(remark -> caption(pen, seen, labels, remark));
                }
                labels.paint();
            }
        });
    }

    private static void caption(Pen pen, Box field, LabelPlacer labels, Message remark) {
        labels.addBeside(
                pen.say(remark),
                TextStyle.STRONG,
                SpritePainter.ON_NIGHT.ink(),
                SpritePainter.NIGHT,
                LabelPlacer.Spot.centeredOn(field.centerX(), field.y() + 14),
                LabelPlacer.Spot.centeredOn(field.centerX(), field.centerY()));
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
        OptionalDouble health = world.healthLeft(snapshot.detection());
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
