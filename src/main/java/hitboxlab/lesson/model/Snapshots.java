package hitboxlab.lesson.model;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.ListingLine;
import hitboxlab.lesson.course.Activity;
import hitboxlab.lesson.course.Beat;
import hitboxlab.lesson.paint.PageSnapshot;
import java.util.Optional;

/** The picture of the present page as plain values. */
public final class Snapshots {
    private Snapshots() {}

    public static PageSnapshot of(Lesson lesson) {
        Beat beat = lesson.beat();
        Lab lab = lesson.lab();
        boolean plays = beat.activity() instanceof Activity.Play;
        Optional<PageSnapshot.Code> code = beat.activity() instanceof Activity.Walk
                ? Optional.of(new PageSnapshot.Code(Optional.empty(), 1, ListingLine.allAt(lab.step())))
                : beat.code().map(PageSnapshot.Code::of);
        return new PageSnapshot(
                beat,
                lab.state().moves(),
                lab.scene(),
                lesson.marks(),
                code,
                plays
                        ? Optional.of(new PageSnapshot.Game(
                                lesson.runner().game().painter(),
                                lesson.runner().snapshot()))
                        : Optional.empty(),
                Optional.of(lesson.practice().score()).filter(any -> lesson.showsResult()));
    }
}
