package hitboxlab.lesson.paper;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lesson.course.MoveQuestion;
import hitboxlab.lesson.course.Question;
import hitboxlab.lesson.course.Quiz;
import hitboxlab.lesson.paint.TimesPainter;
import hitboxlab.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** The arithmetic that leads to an answer, line by line. */
final class Workings {
    private Workings() {}

    static List<Message> of(Quiz quiz, Scene scene) {
        if (quiz instanceof MoveQuestion move) {
            Rect end = move.end(scene).r1();
            return Stream.concat(
                            Stream.of(Message.of("worksheet.end", end.x(), end.y())),
                            TimesPainter.description(move.times(scene)).stream())
                    .toList();
        }
        return quiz instanceof Question question ? of(question, scene) : List.of();
    }

    private static List<Message> of(Question question, Scene scene) {
        return switch (question) {
            case CENTER -> List.of();
            case COMBINED -> List.of(halves(scene, Axis.X));
            case VX, DISTANCE -> List.of(centers(scene, Axis.X));
            case VY -> List.of(centers(scene, Axis.Y));
            case CASE_ALONG_X, CENTER_TEST_ALONG_X, WITHOUT_ABS, Y_RUNS ->
                List.of(centers(scene, Axis.X), halves(scene, Axis.X));
            case EDGE_TEST, OVERLAP -> List.of(edges(scene, Axis.X), edges(scene, Axis.Y));
            case CASE, CENTER_TEST, PUSH ->
                List.of(centers(scene, Axis.X), halves(scene, Axis.X), centers(scene, Axis.Y), halves(scene, Axis.Y));
        };
    }

    private static Message centers(Scene scene, Axis axis) {
        IntervalPair pair = scene.along(axis);
        return Message.of(
                "worksheet.centers",
                Message.slug(axis),
                pair.r1().low(),
                pair.r1().half(),
                pair.r2().low(),
                pair.r2().half(),
                pair.offset());
    }

    private static Message halves(Scene scene, Axis axis) {
        IntervalPair pair = scene.along(axis);
        return Message.of(
                "worksheet.halves",
                Message.slug(axis),
                pair.r1().half(),
                pair.r2().half(),
                pair.combinedHalves());
    }

    private static Message edges(Scene scene, Axis axis) {
        return Message.of(
                "worksheet.edges",
                Message.slug(axis),
                scene.r1().position(axis),
                scene.r1().far(axis),
                scene.r2().position(axis),
                scene.r2().far(axis));
    }
}
