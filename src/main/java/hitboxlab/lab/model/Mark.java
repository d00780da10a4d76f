package hitboxlab.lab.model;

/** Something that the board may show besides the two rectangles. */
public enum Mark {
    RULERS,
    /** Each corner and size, written on its rectangle. */
    NUMBERS,
    CENTERS,
    /** The half sizes as bars, with their sum. */
    HALVES,
    /** The same without the sum. */
    BARS,
    /** The combined half size on either side of r2's center. The two bands cross in the box that r1's center must enter. */
    BAND,
    DISTANCE,
    /** Draws the distance as vx or vy: an arrow from r2's center to r1's, with its sign. */
    SIGN,
    EDGES,
    /** The earlier moves as curves, which flow away from the stage. */
    PLOT,
    /** The gap, the shared edge or corner, or the overlap. */
    CONTACT,
    /** The push that would end an overlap, the longer way out, and the side that was hit. */
    PUSH,
    /** The push in a sentence, over the stage. */
    PUSH_NOTE,
    /** The class is to predict the answer, so neither the plots nor the verdict speak it. */
    CONCEALED
}
