package hitboxlab.lesson.model;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lesson.course.PageLayout;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.Walk;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The diagram is built as the code runs: it has the marks of the steps that have been reached. */
final class WalkMarks {
    private WalkMarks() {}

    static Marks at(Walk step, PageLayout layout) {
        Set<Mark> onX = new HashSet<>(layout.marks());
        Set<Mark> onY = new HashSet<>(layout.marks());
        for (int number = 1; number <= step.cursor().number(); number++) {
            Highlight reached = step.cursor().at(number).highlight();
            onX.addAll(marksOf(reached.topic()));
            if (reached.axis() == Axis.Y) {
                onY.addAll(marksOf(reached.topic()));
            }
        }
        if (step.cursor().isLast()) {
            onX.add(Mark.CONTACT);
        }
        Set<Mark> notYetOnY = onX.stream().filter(mark -> !onY.contains(mark)).collect(Collectors.toSet());
        return new Marks(onX, layout.axes(), step.highlight(), notYetOnY);
    }

    private static List<Mark> marksOf(Highlight.Topic topic) {
        return switch (topic) {
            case CENTER -> List.of(Mark.CENTERS);
            case HALF -> List.of(Mark.BARS);
            case OFFSET -> List.of(Mark.DISTANCE, Mark.SIGN);
            case COMBINED -> List.of(Mark.HALVES);
            case NEAR, FAR -> List.of(Mark.EDGES);
            default -> List.of();
        };
    }
}
