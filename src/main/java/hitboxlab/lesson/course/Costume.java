package hitboxlab.lesson.course;

import hitboxlab.games.world.Sprite;
import hitboxlab.text.Message;
import java.util.Optional;

/** What a rectangle on the stage is drawn as. */
public enum Costume {
    NONE,
    EXPLORER,
    BLOB,
    LASER,
    SQUID,
    FLOOR;

    /** The floor is painted as bricks, and so has no sprite. */
    public Optional<Sprite> sprite() {
        return switch (this) {
            case NONE, FLOOR -> Optional.empty();
            case EXPLORER, BLOB ->
                Optional.of(Sprite.read("treasure.txt", Message.slug(this)).get(0));
            case LASER, SQUID ->
                Optional.of(Sprite.read("squids.txt", Message.slug(this)).get(0));
        };
    }
}
