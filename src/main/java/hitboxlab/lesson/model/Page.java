package hitboxlab.lesson.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;

/** One page. It shows "first" on beat 0 and "later" from then on. Its id is stored as progress: never rename one. */
public record Page(
        String id,
        Chapter chapter,
        Message title,
        String textKey,
        Scene scene,
        PageLayout first,
        PageLayout later,
        Activity activity) {
    /** The text may quote the live scene: {0} is |vx|, {1} combinedHalfWidths, {2} and {3} the half-widths, {4} vx. */
    public Message text(Scene now, int beat) {
        IntervalPair x = now.along(Axis.X);
        return Message.of(
                activity instanceof Activity.Play && beat > 0 ? textKey + ".then" : textKey,
                x.distance(),
                x.combinedHalves(),
                x.r1().half(),
                x.r2().half(),
                x.offset());
    }

    /** Every scene that the page comes to by itself, so that the stage can leave room for them all. */
    public List<Scene> scenes() {
        List<Scene> all = new ArrayList<>(List.of(scene));
        if (activity instanceof Activity.Explain explain) {
            all.addAll(explain.scenes());
        } else if (activity instanceof Activity.Task task) {
            all.add(task.solution());
        }
        return all;
    }

    /** A row of a teacher's table: its numbers first, and the picture with the answer. */
    public static Page ownQuestion(String name, Scene scene) {
        return new Page(
                "own",
                Chapter.OWN,
                Message.of("verbatim", BadInput.quote(name, 48)),
                "question.case",
                scene,
                Course.BLIND,
                Course.JUDGED,
                new Activity.Ask(Question.CASE));
    }
}
