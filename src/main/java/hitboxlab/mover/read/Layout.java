package hitboxlab.mover.read;

import hitboxlab.code.run.Outside;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What each name of a mover stands for.
 *
 * @param walls the list of walls, unless it is given one wall at a time
 * @param holders the one that is judged comes first
 * @param eachFrame what is given again in every frame
 * @param eachWall what is given again with every wall
 */
record Layout(
        Structure structure,
        Map<Outside, Slot> slots,
        Optional<Outside> walls,
        List<Holder> holders,
        Set<Outside> eachFrame,
        Set<Outside> eachWall,
        List<Message> assumptions) {
    boolean takesAVelocity() {
        return slots.values().stream()
                .anyMatch(slot -> slot instanceof Slot.Velocity
                        || (slot instanceof Slot.Measure measure && measure.box() == Slot.Box.WANTED));
    }
}
