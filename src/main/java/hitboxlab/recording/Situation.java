package hitboxlab.recording;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import java.math.BigDecimal;
import java.util.List;

/** What a mover is given in one frame. */
public record Situation(Rect player, BigDecimal dx, BigDecimal dy, List<Rect> walls) {
    public BigDecimal velocity(Axis axis) {
        return axis.pick(dx, dy);
    }

    /** Where the player would be with nothing in its way. */
    public Rect wanted() {
        return player.moved(Axis.X, dx).moved(Axis.Y, dy);
    }
}
