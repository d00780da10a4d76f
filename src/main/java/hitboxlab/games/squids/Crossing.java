package hitboxlab.games.squids;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.Pair;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Sweep;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A laser whose last move went through a squid, and when in that move they first overlapped. Only the swept test
 * catches it.
 */
public record Crossing(Pair pair, Body laser, Body squid, BigDecimal time, boolean caught) implements Detection.Remark {
    /** Both may have moved, so the sweep is of the laser as the squid sees it. */
    static List<Crossing> among(List<Body> colliders, boolean caught) {
        List<Crossing> crossings = new ArrayList<>();
        for (int i = 0; i < colliders.size(); i++) {
            for (int j = 0; j < colliders.size(); j++) {
                Body laser = colliders.get(i);
                Body squid = colliders.get(j);
                if (laser.kind().equals(Squids.LASER)
                        && squid.kind().equals(Squids.SQUID)
                        && Math.abs(laser.x() - squid.x()) <= 2 * squid.width()) {
                    Pair pair = Pair.of(i, j);
                    Sweep.firstOverlap(
                                    new Scene(laser.rectBefore(), squid.rectBefore()),
                                    Body.units(laser.dx() - squid.dx()),
                                    Body.units(laser.dy() - squid.dy()))
                            .ifPresent(time -> crossings.add(new Crossing(pair, laser, squid, time, caught)));
                }
            }
        }
        crossings.sort(Comparator.comparing(Crossing::time));
        return crossings;
    }

    /** A laser stops at the first squid on its way, so it never gets to a later one. */
    static boolean isSweptHit(List<Crossing> crossings, Pair pair, boolean hitAtTheEnd) {
        return crossings.stream()
                .filter(crossing -> crossing.pair.equals(pair))
                .findFirst()
                .map(own -> crossings.stream()
                        .noneMatch(other -> other.laser.isSameAs(own.laser) && other.time.compareTo(own.time) < 0))
                .orElse(hitAtTheEnd);
    }

    /** Whether a fast laser went from one side of the squid to the other, so that neither frame has them overlapping. */
    boolean isJump() {
        return laser.dy() < -Body.UNIT && laser.gapTo(squid) >= 0 && start().contact() != Contact.OVERLAPPING;
    }

    public Scene start() {
        return new Scene(laser.rectBefore(), squid.rectBefore());
    }

    /** The move is the laser's, as the squid sees it. */
    public BigDecimal move(Axis axis) {
        return Body.units(axis.pick(laser.dx() - squid.dx(), laser.dy() - squid.dy()));
    }

    public Rect laserAtContact() {
        return laser.rectBefore().moved(Axis.Y, Body.units(laser.dy()).multiply(time));
    }

    @Override
    public Message message() {
        return caught ? Message.of("game.caught", squid.name(), time) : Message.of("game.jumped", squid.name());
    }
}
