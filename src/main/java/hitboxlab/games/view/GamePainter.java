package hitboxlab.games.view;

import hitboxlab.games.model.Body;
import hitboxlab.games.model.Crossing;
import hitboxlab.games.model.Crowd;
import hitboxlab.games.model.Detection;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.model.Pair;
import hitboxlab.games.model.Sprite;
import hitboxlab.games.model.TreasureHunt;
import hitboxlab.games.model.World;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.Rect;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Theme;
import hitboxlab.paint.Viewport;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import java.awt.Color;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.Random;

/** A game's field. The two games have their own night colors in both themes; the crowd uses the palette. */
public final class GamePainter {
    private static final double STATUS = 22;
    private static final int MOST_NUMBERED = 20;
    private static final Color NIGHT = new Color(0x141A2E);
    private static final Color TILE = new Color(0x1B2340);
    private static final Color STAR = new Color(0x56638F);
    private static final Palette ON_NIGHT = Palette.of(Theme.DARK);
    private static final Properties INKS = Resources.properties("themes/sprites.properties");

    private GamePainter() {}

    public static Viewport view(Box area) {
        Interval xs = Interval.between(BigDecimal.ZERO, BigDecimal.valueOf(Body.FIELD_WIDTH / Body.UNIT));
        Interval ys = Interval.between(BigDecimal.ZERO, BigDecimal.valueOf(Body.FIELD_HEIGHT / Body.UNIT));
        return Viewport.fitting(xs, ys, area.inset(3, STATUS + 2, 3, 3), Double.MAX_VALUE);
    }

    public static void paint(Pen pen, Box area, GameSnapshot snapshot) {
        Viewport view = view(area);
        Box field = view.box(Rect.of(0, 0, Body.FIELD_WIDTH / Body.UNIT, Body.FIELD_HEIGHT / Body.UNIT));
        boolean crowd = snapshot.frame().world() instanceof Crowd;
        Palette colors = crowd ? pen.colors() : ON_NIGHT;
        status(pen, new Box(area.x() + 6, field.y() - STATUS - 2, area.width() - 12, STATUS), snapshot);
        pen.fill(field, crowd ? colors.page() : NIGHT);
        pen.within(field, () -> {
            LabelPlacer labels = new LabelPlacer(pen, field);
            if (crowd) {
                boxes(pen, view, snapshot);
            } else {
                backdrop(pen, field, view.scale(), snapshot.frame().world());
                sprites(pen, view, snapshot, labels);
            }
            snapshot.pair().ifPresent(pair -> {
                pen.frame(view.box(snapshot.detection().first(pair).rect()).grown(5), 3, colors.r1());
                pen.frame(view.box(snapshot.detection().second(pair).rect()).grown(5), 3, colors.r2());
            });
            snapshot.detection().crossings().stream()
                    .findFirst()
                    .ifPresent(crossing -> crossing(
                            pen, view, crossing, snapshot.frame().rules().swept(), labels));
            labels.paint();
            if (snapshot.frame().isOver()) {
                Box banner = Box.around(field.centerX(), field.centerY(), field.width(), 44);
                pen.fill(banner, Palette.translucent(Color.BLACK, 0.75));
                pen.textIn(pen.say(snapshot.status()), banner, TextStyle.TITLE, ON_NIGHT.ink());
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
        if (snapshot.frame().world() instanceof TreasureHunt hunt) {
            Box bar = new Box(x, line.centerY() - 4, Math.min(110, line.width() / 10), 8);
            pen.fill(bar, pen.colors().border());
            if (hunt.health() > 0) {
                pen.fill(
                        new Box(x, bar.y(), bar.width() * hunt.health() / TreasureHunt.FULL_HEALTH, 8),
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

    private static void backdrop(Pen pen, Box field, double unit, World world) {
        if (world instanceof TreasureHunt) {
            for (int tile = 0; tile < 10 * 6; tile++) {
                int column = tile % 10;
                int row = tile / 10;
                if ((column + row) % 2 == 0) {
                    pen.fill(
                            new Box(field.x() + column * 16 * unit, field.y() + row * 16 * unit, 16 * unit, 16 * unit),
                            TILE);
                }
            }
            return;
        }
        Random scatter = new Random(5);
        for (int star = 0; star < 60; star++) {
            pen.fill(
                    new Box(
                            field.x() + scatter.nextDouble() * field.width(),
                            field.y() + scatter.nextDouble() * field.height(),
                            unit / 2,
                            unit / 2),
                    STAR);
        }
        pen.fill(new Box(field.x(), field.bottom() - 4 * unit, field.width(), 4 * unit), TILE);
    }

    private static void sprites(Pen pen, Viewport view, GameSnapshot snapshot, LabelPlacer labels) {
        List<Body> bodies = new ArrayList<>(snapshot.frame().world().bodies());
        Collections.reverse(bodies);
        for (Body body : bodies) {
            Box corner = view.box(body.rect());
            Sprite sprite = Sprite.of(body.kind(), snapshot.frame().number());
            sprite(pen, sprite, corner.x(), corner.y(), view.scale());
            if (snapshot.outlines() && body.collider() == null) {
                double middle = corner.y() + sprite.height() * view.scale() / 2;
                labels.avoid(
                        new Box(corner.x(), corner.y(), sprite.width() * view.scale(), sprite.height() * view.scale()));
                labels.add(
                        pen.say("game.no-collider"),
                        TextStyle.SMALL,
                        ON_NIGHT.muted(),
                        NIGHT,
                        LabelPlacer.Spot.startingAt(corner.x() + sprite.width() * view.scale() + 4, middle),
                        LabelPlacer.Spot.endingAt(corner.x() - 4, middle));
            }
        }
        if (snapshot.outlines()) {
            BitSet hit = inAHit(snapshot.detection());
            for (int i = 0; i < snapshot.detection().colliders().size(); i++) {
                pen.frame(
                        view.box(snapshot.detection().colliders().get(i).rect()),
                        hit.get(i) ? 3 : 1,
                        hit.get(i) ? ON_NIGHT.overlapping() : ON_NIGHT.muted());
            }
        }
    }

    /** Each run of one color is one block. */
    private static void sprite(Pen pen, Sprite sprite, double x, double y, double unit) {
        for (int row = 0; row < sprite.height(); row++) {
            String line = sprite.rows().get(row);
            int start = 0;
            for (int end = 1; end <= line.length(); end++) {
                if (end == line.length() || line.charAt(end) != line.charAt(start)) {
                    String ink = INKS.getProperty(line.substring(start, start + 1));
                    if (ink != null) {
                        pen.fill(
                                new Box(x + start * unit, y + row * unit, (end - start) * unit, unit),
                                Color.decode(ink));
                    }
                    start = end;
                }
            }
        }
    }

    private static void boxes(Pen pen, Viewport view, GameSnapshot snapshot) {
        BitSet hit = inAHit(snapshot.detection());
        List<Body> boxes = snapshot.detection().colliders();
        boolean numbered = boxes.size() <= MOST_NUMBERED;
        for (int i = 0; i < boxes.size(); i++) {
            Box box = view.box(boxes.get(i).rect());
            Color color = hit.get(i) ? pen.colors().overlapping() : pen.colors().muted();
            pen.fill(
                    box,
                    hit.get(i) ? Palette.translucent(color, 0.22) : pen.colors().card());
            pen.frame(box, hit.get(i) && numbered ? 3 : 1, color);
        }
        LabelPlacer numbers = new LabelPlacer(
                pen, view.box(Rect.of(0, 0, Body.FIELD_WIDTH / Body.UNIT, Body.FIELD_HEIGHT / Body.UNIT)));
        for (int i = 0; numbered && i < boxes.size(); i++) {
            Box box = view.box(boxes.get(i).rect());
            numbers.add(
                    String.valueOf(i),
                    TextStyle.STRONG,
                    pen.colors().ink(),
                    null,
                    LabelPlacer.Spot.centeredOn(box.centerX(), box.centerY()));
        }
        numbers.paint();
    }

    private static BitSet inAHit(Detection detection) {
        BitSet hit = new BitSet();
        for (Pair pair : detection.hits()) {
            hit.set(pair.i());
            hit.set(pair.j());
        }
        return hit;
    }

    private static void crossing(Pen pen, Viewport view, Crossing crossing, boolean swept, LabelPlacer labels) {
        Box before = view.box(crossing.laserBefore());
        Box after = view.box(crossing.laser().rect());
        pen.dashes(Axis.Y, after.bottom(), before.y(), before.centerX(), ON_NIGHT.ink());
        pen.frame(before, 1, ON_NIGHT.ink());
        if (swept) {
            Box contact = view.box(crossing.laserAtContact());
            pen.fill(contact.grown(1), ON_NIGHT.overlapping());
            labels.add(
                    pen.say("game.contact", crossing.time()),
                    TextStyle.SMALL_STRONG,
                    ON_NIGHT.overlapping(),
                    NIGHT,
                    LabelPlacer.Spot.endingAt(contact.x() - 8, contact.centerY()));
        }
        labels.add(
                pen.say("game.before"),
                TextStyle.SMALL_STRONG,
                ON_NIGHT.ink(),
                NIGHT,
                LabelPlacer.Spot.startingAt(before.right() + 8, before.centerY()));
        labels.add(
                pen.say("game.after"),
                TextStyle.SMALL_STRONG,
                ON_NIGHT.ink(),
                NIGHT,
                LabelPlacer.Spot.startingAt(after.right() + 8, after.centerY()));
    }
}
