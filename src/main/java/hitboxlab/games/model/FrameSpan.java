package hitboxlab.games.model;

import java.util.List;

/** The numbers of the frames that can be stepped to, and of those among them in which a borrowed function was wrong. */
public record FrameSpan(int first, int current, int last, List<Integer> wrong) {
    /** How many frames are kept, and so how many a picture of the span has room for. */
    public static final int LONGEST = Timeline.KEPT;
}
