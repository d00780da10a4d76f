package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.paint.Box;
import java.awt.geom.Path2D;
import java.util.function.IntToDoubleFunction;

/**
 * Where each move lies on a plot. The newest is nearest to the stage, and older ones flow away from it like paper from a
 * seismograph. Rewinding leaves the paper still, unless it goes back past the paper's end.
 */
public record PlotRows(int newest, int oldest, double start, double spacing) {
    /** How far from the stage the newest move lies. The bars and the arrow are nearer. */
    static final double NOW = 56;

    /** The first few moves are not stretched over the whole plot, and very old ones leave it. */
    private static final int FEWEST = 24;

    private static final int MOST = 120;
    private static final double FAR_MARGIN = 8;

    public static PlotRows of(Box area, Axis axis, MoveHistory moves) {
        int newest = Math.min(moves.all().size() - 1, moves.current() + MOST);
        int oldest = Math.max(0, newest - MOST);
        double length = Math.max(1, area.size(axis.other()) - NOW - FAR_MARGIN);
        return new PlotRows(newest, oldest, area.low(axis.other()) + NOW, length / Math.max(FEWEST, newest - oldest));
    }

    public double at(int move) {
        return start + (newest - move) * spacing;
    }

    /**
     * A line through the places of some moves, which are pixels along the axis. Points on a straight stretch are left out:
     * the picture is the same, and costs less.
     */
    Path2D path(Axis axis, IntToDoubleFunction place, int from, int to) {
        int way = Integer.signum(to - from);
        Path2D path = new Path2D.Float();
        path.moveTo(axis.pick(place.applyAsDouble(from), at(from)), axis.pick(at(from), place.applyAsDouble(from)));
        for (int move = from + way; ; move += way) {
            double here = place.applyAsDouble(move);
            if (move == to
                    || Math.abs(place.applyAsDouble(move - 1) + place.applyAsDouble(move + 1) - 2 * here) > 0.01) {
                path.lineTo(axis.pick(here, at(move)), axis.pick(at(move), here));
            }
            if (move == to) {
                return path;
            }
        }
    }

    /** Whether a pixel is level with the curve, or nearly so. */
    public boolean covers(double pixel) {
        return newest > oldest && pixel >= start - FAR_MARGIN && pixel <= at(oldest) + FAR_MARGIN;
    }

    /** The nearest move that is on the plot. */
    public int moveAt(double pixel) {
        return (int) Math.max(oldest, Math.min(newest, newest - Math.round((pixel - start) / spacing)));
    }
}
