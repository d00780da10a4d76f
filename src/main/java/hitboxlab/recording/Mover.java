package hitboxlab.recording;

import hitboxlab.geometry.Rect;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import java.math.BigDecimal;
import java.util.List;

/** A function that moves a player and stops it at walls, ready to be run. */
public interface Mover {
    enum Shape {
        /** It is given the velocity and every wall. */
        MOVES,
        /** The velocity is added for it, and it is given every wall. */
        RESOLVES_ALL,
        /** The velocity is added for it, and it is called once for each wall. */
        RESOLVES_ONE
    }

    Program program();

    Routine entry();

    Shape shape();

    /** Whether it keeps the position in two places, such as "pos" and "rect". */
    boolean keepsTwoPositions();

    /** A player of which the mover remembers nothing yet. */
    Player start(Rect box);

    Frame move(Player player, BigDecimal dx, BigDecimal dy, List<Rect> walls);

    /** As {@link #move}, with its steps, which takes several times as long. */
    Frame moveInSteps(Player player, BigDecimal dx, BigDecimal dy, List<Rect> walls);
}
