package hitboxlab.games.model;

import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.text.Message;
import java.util.List;

/** A panel of a game's own, shown beside the field. */
public interface GameChart {
    /** The component's name. */
    String name();

    Message title();

    List<Message> description(GameSnapshot game);

    void paint(Pen pen, Box area, GameSnapshot game);
}
