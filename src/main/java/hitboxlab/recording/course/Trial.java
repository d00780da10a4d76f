package hitboxlab.recording.course;

import hitboxlab.geometry.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** One run of the course: an obstacle in one form, with its walls in one order. */
public record Trial(Obstacle obstacle, Form form, boolean reversed) {
    public static final List<Trial> ALL = Stream.of(Obstacle.values())
            .flatMap(obstacle -> Form.all().stream()
                    .flatMap(form -> Stream.of(false, true)
                            .limit(obstacle.walls().size())
                            .map(reversed -> new Trial(obstacle, form, reversed))))
            .toList();

    public Rect start() {
        return form.apply(obstacle.start());
    }

    public List<Rect> walls() {
        List<Rect> walls =
                new ArrayList<>(obstacle.walls().stream().map(form::apply).toList());
        if (reversed) {
            Collections.reverse(walls);
        }
        return walls;
    }

    public List<Obstacle.Velocity> velocities() {
        return obstacle.velocities().stream().map(form::apply).toList();
    }
}
