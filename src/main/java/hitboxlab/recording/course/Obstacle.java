package hitboxlab.recording.course;

import hitboxlab.geometry.Rect;
import hitboxlab.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** One obstacle, in the form in which the player walks to the right. docs/movers.md says why these numbers. */
public enum Obstacle {
    OPEN_FIELD(40, 60, "160,30,24,90 10,200,30,20", "4,4,0 2,4,3"),
    NEAR_MISS(142, 58, "160,100,24,30", "12,0,4"),
    HEAD_ON(138, 56, "160,30,24,90 10,200,30,20", "14,4,0"),
    TURN_BACK(138, 56, "160,30,24,90", "2,4,0 12,-4,0"),
    LONG_WALL(138, 10, "160,30,24,200", "14,4,0"),
    POST(138, 56, "160,67,24,6", "14,4,0"),
    SLIDE(141, 80, "160,30,24,200", "6,4,2 6,2,4"),
    INNER_CORNER(138, 77, "160,30,24,90 100,120,84,24", "6,4,3"),
    OUTER_CORNER(143, 63, "160,100,60,70", "4,4,3"),
    SEAM(141, 77, "160,60,24,60 160,120,24,60", "12,4,2"),
    DOORWAY(138, 100, "160,40,24,60 160,136,24,60", "8,4,0"),
    THIN_WALL(138, 56, "160,30,4,90", "1,44,0");

    public record Velocity(int dx, int dy) {}

    private final int x;
    private final int y;
    private final String walls;
    private final String moves;

    /** Each wall is x, y, width and height. Each move is a number of frames, dx and dy. */
    Obstacle(int x, int y, String walls, String moves) {
        this.x = x;
        this.y = y;
        this.walls = walls;
        this.moves = moves;
    }

    Rect start() {
        return Rect.of(x, y, 16, 36);
    }

    List<Rect> walls() {
        return rows(walls).map(n -> Rect.of(n[0], n[1], n[2], n[3])).toList();
    }

    /** One for each frame. */
    List<Velocity> velocities() {
        return rows(moves)
                .flatMap(n -> Collections.nCopies(n[0], new Velocity(n[1], n[2])).stream())
                .toList();
    }

    private static Stream<int[]> rows(String text) {
        return Stream.of(text.split(" ", -1))
                .map(row -> Stream.of(row.split(",", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray());
    }

    public Message title() {
        return Message.of("obstacle." + Message.slug(this));
    }
}
