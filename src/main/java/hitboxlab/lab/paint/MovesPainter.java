package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.model.RecordedMove;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.util.List;

/** The recorded moves as a strip, in which each case has a color and a height of its own. */
public final class MovesPainter {
    private static final int FEWEST_PLACES = 12;

    private MovesPainter() {}

    /** The index of the move under a pixel; it may lie past either end. */
    public static int moveAt(Box area, MoveHistory moves, double x) {
        return (int) Math.floor((x - strip(area).x()) / spacing(area, moves));
    }

    public static void paint(Pen pen, Box area, MoveHistory moves) {
        Palette colors = pen.colors();
        pen.text(pen.say("moves.title"), area.x() + 8, area.y() + 13, TextStyle.STRONG, colors.ink());
        pen.textEndingAt(
                pen.say(moves.all().size() == 1 ? "moves.empty" : "moves.hint"),
                area.right() - 8,
                area.y() + 13,
                TextStyle.SMALL,
                colors.muted());
        Box strip = strip(area);
        double spacing = spacing(area, moves);
        pen.fill(strip, colors.page());
        List<RecordedMove> all = moves.all();
        if (all.size() == 1) {
            return;
        }
        int start = 0;
        for (int end = 1; end <= all.size(); end++) {
            Contact contact = all.get(start).contact();
            if (end == all.size() || all.get(end).contact() != contact) {
                double height = strip.height() * heightOf(contact);
                pen.fill(
                        new Box(strip.x() + start * spacing, strip.bottom() - height, (end - start) * spacing, height),
                        colors.of(contact));
                start = end;
            }
        }
        pen.line(
                Axis.Y,
                strip.y() - 3,
                strip.bottom() + 3,
                strip.x() + (moves.current() + 0.5) * spacing,
                2,
                colors.ink());
    }

    private static double heightOf(Contact contact) {
        return switch (contact) {
            case APART -> 0.15;
            case TOUCHING -> 0.55;
            case OVERLAPPING -> 1;
        };
    }

    private static Box strip(Box area) {
        return area.inset(8, 30, 8, 8);
    }

    private static double spacing(Box area, MoveHistory moves) {
        return strip(area).width() / Math.max(FEWEST_PLACES, moves.all().size());
    }
}
