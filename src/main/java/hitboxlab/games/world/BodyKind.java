package hitboxlab.games.world;

import hitboxlab.text.Message;
import java.util.List;

/** A kind of game object, such as a blob: its name and its pictures. Each game has constants for its own kinds. */
public final class BodyKind {
    private final String nameKey;
    private final List<Sprite> pictures;

    public BodyKind(String nameKey, List<Sprite> pictures) {
        this.nameKey = nameKey;
        this.pictures = pictures;
    }

    Message name(int number) {
        return Message.of(nameKey, number);
    }

    /** A kind with several pictures shows the next one every second. */
    public Sprite picture(int frame) {
        return pictures.get(frame / GameFrame.PER_SECOND % pictures.size());
    }

    public List<Body> among(List<Body> bodies) {
        return bodies.stream().filter(body -> body.kind().equals(this)).toList();
    }
}
