package hitboxlab.lesson.paint;

import hitboxlab.geometry.Interval;
import hitboxlab.lesson.course.MoveTimes;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.awt.Color;
import java.util.List;
import java.util.Optional;

/** When each axis overlaps during a move, as bars from time 0 to time 1. */
public final class TimesPainter {
    private static final double ROW = 44;

    private TimesPainter() {}

    public static void paint(Pen pen, Box area, Optional<MoveTimes> times) {
        Palette colors = pen.colors();
        double row = Math.min(ROW, (area.height() - 20) / 3);
        Box all = Box.around(area.centerX(), area.centerY(), Math.min(360, area.width() - 20), 3 * row + 18);
        if (times.isEmpty()) {
            pen.paragraph(pen.say("lesson.times.none"), all, TextStyle.BODY, colors.muted());
            return;
        }
        List<Message> labels = description(times.get());
        List<Optional<Interval>> spans =
                List.of(times.get().x(), times.get().y(), times.get().both());
        for (int i = 0; i < spans.size(); i++) {
            Box track = new Box(all.x(), all.y() + i * row + 18, all.width(), row - 25);
            Color color = i == 2 ? colors.overlapping() : colors.r1();
            pen.text(pen.say(labels.get(i)), track.x(), track.y() - 9, TextStyle.SMALL_STRONG, color);
            pen.fill(track, colors.grid());
            spans.get(i)
                    .ifPresent(span -> pen.fill(
                            new Box(
                                    track.x() + span.low().doubleValue() * track.width(),
                                    track.y(),
                                    span.size().doubleValue() * track.width(),
                                    track.height()),
                            color));
        }
        pen.text(pen.say("lesson.times.start"), all.x(), all.bottom() - 12, TextStyle.SMALL, colors.muted());
        pen.textEndingAt(pen.say("lesson.times.end"), all.right(), all.bottom() - 12, TextStyle.SMALL, colors.muted());
    }

    public static List<Message> description(MoveTimes times) {
        return List.of(
                label("lesson.times.x", times.x()),
                label("lesson.times.y", times.y()),
                label("lesson.times.both", times.both()));
    }

    private static Message label(String key, Optional<Interval> span) {
        return Message.of(
                key,
                span.map(time -> Message.of(
                                "lesson.times.span", MoveTimes.rounded(time.low()), MoveTimes.rounded(time.high())))
                        .orElse(Message.of("lesson.times.never")));
    }
}
