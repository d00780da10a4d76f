package hitboxlab.games.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Sweep;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A laser whose last move went through a squid, and when in that move they first overlapped. */
public record Crossing(Pair pair, Body laser, Body squid, BigDecimal time) {
    /** Both may have moved, so the sweep is of the laser as the squid sees it. */
    static List<Crossing> among(List<Body> colliders) {
        List<Crossing> detection = new ArrayList<>();
        for (int i = 0; i < colliders.size(); i++) {
            for (int j = 0; j < colliders.size(); j++) {
                Body laser = colliders.get(i);
                Body squid = colliders.get(j);
                if (laser.kind() == Body.Kind.LASER
                        && squid.kind() == Body.Kind.SQUID
                        && Math.abs(laser.x() - squid.x()) <= 2 * squid.width()) {
                    Pair pair = Pair.of(i, j);
                    Sweep.firstOverlap(
                                    new Scene(before(laser), before(squid)),
                                    Body.units(laser.dx() - squid.dx()),
                                    Body.units(laser.dy() - squid.dy()))
                            .ifPresent(time -> detection.add(new Crossing(pair, laser, squid, time)));
                }
            }
        }
        detection.sort(Comparator.comparing(Crossing::time));
        return detection;
    }

    private static Rect before(Body body) {
        return body.moved(-body.dx(), -body.dy()).rect();
    }

    public Rect laserBefore() {
        return before(laser);
    }

    public Rect laserAtContact() {
        return before(laser).moved(Axis.Y, Body.units(laser.dy()).multiply(time));
    }
}
