package hitboxlab.recording.replay;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.paint.GuidePainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;

/** An obstacle, the player's way so far, and the moment that the replay stands at. */
public final class ReplayPainter {
    private static final double HEADING = 26;
    /** In units, round all the places of the run. */
    private static final BigDecimal MARGIN = BigDecimal.valueOf(14);
    /** In units. A player that is thrown further than this from its start is left out of view. */
    private static final BigDecimal FARTHEST = BigDecimal.valueOf(260);

    private ReplayPainter() {}

    private static Box field(Box area) {
        return area.inset(0, HEADING, 0, 0);
    }

    public static Viewport view(Box area, Replay replay) {
        return Viewport.fitting(covered(replay, Axis.X), covered(replay, Axis.Y), field(area), Double.MAX_VALUE);
    }

    /** The failures are the symptoms to be marked as such. Any others are notes. */
    public static void paint(Pen pen, Box area, Replay replay, Checklist known, boolean hasPlots) {
        Palette colors = pen.colors();
        double middle = area.y() + HEADING / 2;
        pen.text(
                pen.say(replay.run().trial().obstacle().title()), area.x() + 6, middle, TextStyle.STRONG, colors.ink());
        pen.textEndingAt(pen.say(replay.frameCounter()), area.right() - 6, middle, TextStyle.SMALL, colors.muted());
        Box field = field(area);
        Viewport view = view(area, replay);
        pen.within(field, () -> {
            LabelPlacer labels = new LabelPlacer(pen, field.grown(-3));
            pen.fill(field, colors.page());
            for (Rect wall : replay.run().trial().walls()) {
                pen.fill(view.box(wall), Palette.mix(colors.card(), colors.muted(), 0.2));
                FramePainter.hitbox(pen, view.box(wall), 1, colors.muted());
            }
            Scene watched = replay.withNearestWall().scene();
            if (hasPlots) {
                GuidePainter.paint(pen, field, view, watched, colors);
            }
            FramePainter.trail(pen, view, replay.trail(), colors);
            replay.symptoms().stream()
                    .filter(known::has)
                    .forEach(symptom -> labels.add(
                            pen.say(symptom.title()),
                            TextStyle.STRONG,
                            colors.card(),
                            known.failures().contains(symptom) ? colors.error() : colors.r2(),
                            LabelPlacer.Spot.centeredOn(field.centerX(), field.bottom() - 16)));
            FramePainter.paint(pen, view, labels, replay.picture().against(Optional.of(watched.r2())), colors);
            Box player = view.box(replay.picture().now());
            if (player.width() > pen.width(pen.say("body.player"), TextStyle.SMALL_STRONG) + 6) {
                labels.add(
                        pen.say("body.player"),
                        TextStyle.SMALL_STRONG,
                        colors.r1(),
                        Palette.translucent(colors.card(), 0.85),
                        LabelPlacer.Spot.startingAt(player.x() + 3, player.y() + 12));
            }
            labels.paint();
        });
    }

    /** It is the same in every frame, so the view holds still. */
    private static Interval covered(Replay replay, Axis axis) {
        Interval start = replay.run().trial().start().span(axis);
        Interval all = replay.run().frames().stream()
                .flatMap(move ->
                        Stream.of(move.situation().wanted(), move.after().box()))
                .map(box -> box.span(axis))
                .filter(span -> span.low().subtract(start.low()).abs().compareTo(FARTHEST) < 0)
                .reduce(start, Interval::union);
        return new Interval(all.low().subtract(MARGIN), all.high().add(MARGIN));
    }
}
