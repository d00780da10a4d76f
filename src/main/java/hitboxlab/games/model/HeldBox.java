package hitboxlab.games.model;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.World;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A collider that the mouse holds in one place, in a game that allows it. */
public final class HeldBox {
    private record Held(int collider, int x, int y, Body pickedUp) {}

    private final GameRunner runner;
    private @Nullable Held held;

    HeldBox(GameRunner runner) {
        this.runner = runner;
    }

    /** Holds it at a place, in sixteenths, until {@link #letGo}. Says whether the game allows that. */
    public boolean hold(int collider, int x, int y) {
        Optional<World> moved = runner.frame().world().withColliderAt(collider, x, y);
        moved.ifPresent(world -> {
            held = new Held(
                    collider,
                    x,
                    y,
                    held == null ? runner.detection().colliders().get(collider) : held.pickedUp);
            runner.replaceFrame(runner.frame().with(world));
        });
        return moved.isPresent();
    }

    /** Says whether a box was being held. */
    public boolean letGo() {
        boolean was = held != null;
        held = null;
        return was;
    }

    /** Puts it back where it was picked up, and says whether there was one. */
    public boolean cancel() {
        if (held != null) {
            hold(held.collider, held.pickedUp.x(), held.pickedUp.y());
        }
        return letGo();
    }

    public boolean isHeld() {
        return held != null;
    }

    /** Undoes its drift in the last tick. */
    void keepInPlace() {
        if (held != null) {
            runner.frame()
                    .world()
                    .withColliderAt(held.collider, held.x, held.y)
                    .ifPresent(world -> runner.timeline().replace(runner.frame().with(world)));
        }
    }
}
