package hitboxlab.recording.course;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** One of the eight ways to turn an obstacle round: mirrored along x, along y, and then with the axes swapped. */
public record Form(boolean mirrorsX, boolean mirrorsY, boolean swaps) {
    private static final BigDecimal SIDE = BigDecimal.valueOf(240);

    static List<Form> all() {
        return IntStream.range(0, 8)
                .mapToObj(bits -> new Form((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0))
                .toList();
    }

    Rect apply(Rect rect) {
        return swapped(mirrored(rect));
    }

    Rect undo(Rect rect) {
        return mirrored(swapped(rect));
    }

    Obstacle.Velocity apply(Obstacle.Velocity velocity) {
        int dx = mirrorsX ? -velocity.dx() : velocity.dx();
        int dy = mirrorsY ? -velocity.dy() : velocity.dy();
        return swaps ? new Obstacle.Velocity(dy, dx) : new Obstacle.Velocity(dx, dy);
    }

    private Rect mirrored(Rect rect) {
        return new Rect(
                mirrorsX ? SIDE.subtract(rect.far(Axis.X)) : rect.x(),
                mirrorsY ? SIDE.subtract(rect.far(Axis.Y)) : rect.y(),
                rect.width(),
                rect.height());
    }

    private Rect swapped(Rect rect) {
        return swaps ? new Rect(rect.y(), rect.x(), rect.height(), rect.width()) : rect;
    }
}
