package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.model.RecordedMove;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.Names;
import hitboxlab.text.Decimals;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.List;

/** Signed vx or vy over the recorded moves, against the band in which that axis overlaps. */
public final class Plot {
    /** The plot is laid out for at least this many moves, so that the first few are not stretched across it. */
    private static final int FEWEST_PLACES = 12;

    /** What runs from left to right. */
    public enum Across {
        MOVES,
        FRAMES
    }

    private final MoveHistory moves;
    private final Across across;
    private final Axis axis;
    private final Names names;

    /** -1 where the code measures the offset the other way round. */
    private final int sign;

    private final Box area;
    private final boolean hasFooter;
    private final Box field;
    private final double lowest;
    private final double range;

    Plot(MoveHistory moves, Across across, Axis axis, Names names, Box area, boolean hasFooter) {
        this.across = across;
        this.names = names;
        sign = names.offsetEnd(axis) == Which.R1 ? 1 : -1;
        this.hasFooter = hasFooter;
        this.moves = moves;
        this.axis = axis;
        this.area = area;
        field = hasFooter ? area.inset(34, 10, 54, 21) : area.inset(34, 20, 54, 6);
        double low = 0;
        double high = 0;
        for (RecordedMove move : moves.all()) {
            low = Math.min(low, Math.min(sign * move.offset(axis), -1.25 * move.combinedHalves(axis)));
            high = Math.max(high, Math.max(sign * move.offset(axis), move.combinedHalves(axis)));
        }
        // One huge move must not flatten all the others: what lies far beyond the present runs along the edge.
        RecordedMove now = moves.all().get(moves.current());
        double reach = 12 * Math.max(Math.abs(now.offset(axis)), now.combinedHalves(axis));
        if (reach > 0) {
            low = Math.max(low, -reach);
            high = Math.min(high, reach);
        }
        lowest = low == high ? -1 : low;
        range = low == high ? 2 : high - low;
    }

    /** The index of the move under a pixel; it may lie past either end. */
    public int moveAt(double x) {
        return (int) Math.round((x - field.x()) / spacing());
    }

    private double spacing() {
        return field.width() / (Math.max(FEWEST_PLACES, moves.all().size()) - 1);
    }

    private double x(int index) {
        return field.x() + index * spacing();
    }

    private double y(double value) {
        return field.clamp(Axis.Y, field.bottom() - (value - lowest) / range * field.height());
    }

    public void paint(Pen pen, Scene now, Highlight highlight) {
        Palette colors = pen.colors();
        int last = moves.all().size() - 1;
        band(pen, highlight.usesCombined(axis));
        pen.line(Axis.X, field.x(), field.right(), y(0), 1, Palette.mix(colors.card(), colors.muted(), 0.3));
        if (moves.current() < last) {
            pen.stroke(curve(moves.current(), last), 2, Palette.mix(colors.card(), colors.ink(), 0.3));
            pen.line(Axis.Y, field.y(), field.bottom(), x(moves.current()), 1, colors.muted());
        }
        pen.stroke(curve(0, moves.current()), 2, colors.ink());
        contacts(pen);
        labels(pen, now.along(axis), highlight);
    }

    /** One block for each run of moves with the same sizes. The last one reaches the right end. */
    private void band(Pen pen, boolean lit) {
        List<RecordedMove> all = moves.all();
        Color color = pen.colors().overlapping();
        int start = 0;
        for (int end = 1; end <= all.size(); end++) {
            double halves = all.get(start).combinedHalves(axis);
            if (end == all.size() || all.get(end).combinedHalves(axis) != halves) {
                double from = Math.max(field.x(), x(start) - spacing() / 2);
                double to = end == all.size() ? field.right() + 8 : x(end) - spacing() / 2;
                pen.fill(
                        Box.spanning(Axis.X, from, to, y(halves), y(-halves)),
                        pen.colors().tint(color));
                for (double edge : new double[] {y(halves), y(-halves)}) {
                    if (lit) {
                        pen.line(Axis.X, from, to, edge, 5, pen.colors().glow());
                    }
                    pen.dashes(Axis.X, from, to, edge, color);
                }
                start = end;
            }
        }
    }

    /** Leaves out points that lie on a straight stretch: the picture is the same and costs far less. */
    private Path2D curve(int first, int last) {
        Path2D path = new Path2D.Float();
        path.moveTo(x(first), y(offset(first)));
        int anchor = first;
        double minSlope = Double.NEGATIVE_INFINITY;
        double maxSlope = Double.POSITIVE_INFINITY;
        for (int i = first + 1; i <= last; i++) {
            double slope = slope(anchor, i, 0);
            if (slope < minSlope || slope > maxSlope) {
                anchor = i - 1;
                path.lineTo(x(anchor), y(offset(anchor)));
                minSlope = Double.NEGATIVE_INFINITY;
                maxSlope = Double.POSITIVE_INFINITY;
            }
            minSlope = Math.max(minSlope, slope(anchor, i, -0.3));
            maxSlope = Math.min(maxSlope, slope(anchor, i, 0.3));
        }
        path.lineTo(x(last), y(offset(last)));
        return path;
    }

    private double slope(int from, int to, double pixelsOff) {
        return (y(offset(to)) + pixelsOff - y(offset(from))) / (to - from);
    }

    private double offset(int index) {
        return sign * moves.all().get(index).offset(axis);
    }

    /** A full dot where contact began and a hollow one where it ended. */
    private void contacts(Pen pen) {
        double freeFrom = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < moves.all().size(); i++) {
            boolean begins = moves.beginsContact(i);
            if ((begins || moves.endsContact(i)) && x(i) >= freeFrom) {
                contactDot(pen, x(i), y(offset(i)), begins);
                freeFrom = x(i) + 3;
            }
        }
    }

    private static void contactDot(Pen pen, double x, double y, boolean begins) {
        pen.quickDot(x, y, 4, pen.colors().touching());
        if (!begins) {
            pen.quickDot(x, y, 2.2, pen.colors().card());
        }
    }

    private void labels(Pen pen, IntervalPair now, Highlight highlight) {
        Palette colors = pen.colors();
        double halves = now.combinedHalves().doubleValue();
        double x = x(moves.current());
        double y = y(sign * now.offset().doubleValue());
        if (highlight.usesOffset(axis)) {
            pen.dot(x, y, 10, colors.glow());
        }
        pen.rimmedDot(x, y, 4.5, colors.of(now.contact()));

        LabelPlacer labels = new LabelPlacer(pen, area.inset(0, 0, 0, hasFooter ? 17 : -2));
        labels.avoid(Box.around(x, y, 10, 10));
        double top = y(halves);
        double bottom = y(-halves);
        if (bottom - top >= 16) {
            String size = Decimals.brief(now.combinedHalves());
            tick(pen, labels, "+" + size, top, colors.overlapping());
            tick(pen, labels, "-" + size, bottom, colors.overlapping());
        }
        if (bottom - top >= 36) {
            tick(pen, labels, "0", y(0), colors.muted());
        }
        labels.add(
                pen.say("plot.value", names.offset(axis), names.offsetOf(now, axis)),
                TextStyle.STRONG,
                colors.ink(),
                highlight.usesOffset(axis) ? colors.lit() : Palette.translucent(colors.card(), 0.8),
                LabelPlacer.Spot.startingAt(x + 8, y),
                LabelPlacer.Spot.endingAt(x - 8, y - 12));
        if (hasFooter) {
            labels.paint();
            footer(pen);
            return;
        }
        if (across == Across.MOVES && moves.all().size() == 1) {
            labels.add(
                    pen.say("plot.moves"),
                    TextStyle.SMALL,
                    colors.muted(),
                    null,
                    LabelPlacer.Spot.endingAt(field.right() + 4, top + 12));
        }
        // With no bars above it to name the band, it is named here.
        // After a resize the band's name moves to the end where the band has its present size.
        boolean resized = moves.all().get(0).combinedHalves(axis) != halves;
        LabelPlacer.Spot spot = resized
                ? LabelPlacer.Spot.endingAt(field.right(), top - 11)
                : LabelPlacer.Spot.startingAt(field.x(), top - 11);
        labels.add(
                pen.say("plot.band", names.combined(axis)),
                TextStyle.SMALL,
                colors.overlapping(),
                highlight.usesCombined(axis) ? colors.lit() : Palette.translucent(colors.card(), 0.8),
                spot);
        labels.paint();
    }

    /** It names the value at its height, so it never moves aside as other labels do. */
    private void tick(Pen pen, LabelPlacer labels, String text, double y, Color color) {
        double width = pen.width(text, TextStyle.SMALL);
        double x = Math.max(area.x(), field.x() - 9 - width);
        pen.text(text, x, y, TextStyle.SMALL, color);
        labels.avoid(new Box(x, y - 7, width, 14));
    }

    private void footer(Pen pen) {
        double y = area.bottom() - 8;
        Color color = pen.colors().muted();
        if (across == Across.MOVES && moves.all().size() == 1) {
            pen.textEndingAt(pen.say("plot.empty"), area.right(), y, TextStyle.SMALL, color);
            return;
        }
        double room = pen.textEndingAt(
                        pen.say(across == Across.MOVES ? "plot.moves" : "plot.frames"),
                        area.right(),
                        y,
                        TextStyle.SMALL,
                        color)
                - area.x();
        String began = pen.say("plot.began");
        String ended = pen.say("plot.ended");
        if (moves.all().get(moves.all().size() - 1).metEarlier()
                && pen.width(began + ended, TextStyle.SMALL) + 44 <= room) {
            contactDot(pen, area.x() + 4, y, true);
            double x = pen.text(began, area.x() + 12, y, TextStyle.SMALL, color);
            contactDot(pen, x + 14, y, false);
            pen.text(ended, x + 22, y, TextStyle.SMALL, color);
        }
    }

    public boolean contains(double x, double y) {
        return area.contains(x, y);
    }
}
