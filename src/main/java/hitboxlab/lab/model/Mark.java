package hitboxlab.lab.model;

/** Something that a picture of the scene may show besides the two rectangles. */
public enum Mark {
    RULERS,
    /** Each corner and size, written on its rectangle. */
    NUMBERS,
    CENTERS,
    /** The half sizes as bars, with their sum. */
    HALVES,
    /** The same without the sum. */
    BARS,
    DISTANCE,
    /** Draws the distance as vx or vy: an arrow from r2's center to r1's, with its sign. */
    SIGN,
    EDGES,
    /** The gap, the shared edge or corner, or the overlap. */
    CONTACT,
    PUSH,
    /** With the push: the longer way out too, and the side that was hit. */
    DEPTHS,
    /** The push in a sentence, over the stage. */
    PUSH_NOTE
}
