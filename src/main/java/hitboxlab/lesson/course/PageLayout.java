package hitboxlab.lesson.course;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.steps.Highlight;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a beat puts on the screen. Whatever is not named here is neither drawn nor spoken. */
public record PageLayout(Set<Mark> marks, Set<Axis> axes, Set<Feature> features) {
    public static final PageLayout BOTH_AXES = new PageLayout(Set.of(), EnumSet.allOf(Axis.class), Set.of());
    static final PageLayout NUMBERS = BOTH_AXES.with(Feature.TABLE);

    public enum Feature {
        /** The eight numbers in place of the stage. */
        TABLE,
        /** The three cases side by side in place of the stage. */
        THREE_CASES,
        /** No stage at all, which leaves its room to the code. */
        NO_STAGE,
        VERDICT,

        /** Both tests with strict operators, and the switch to inclusive ones. */
        STRICT,
        INCLUSIVE,
        /** When each axis overlaps during a move. */
        TIMES,
        /** A game shows the outlines of the colliders. */
        BOXES,
        /** A game that stands at a hit shows only that. */
        ZOOM,
        /** A game shows the loop and its table of pairs. */
        PAIRS
    }

    public PageLayout and(Mark... more) {
        return new PageLayout(union(marks, List.of(more)), axes, features);
    }

    public PageLayout with(Feature... more) {
        return new PageLayout(marks, axes, union(features, List.of(more)));
    }

    public PageLayout along(Set<Axis> others) {
        return new PageLayout(marks, others, features);
    }

    public PageLayout without(Set<Mark> someMarks, Set<Feature> someFeatures) {
        return new PageLayout(less(marks, someMarks), axes, less(features, someFeatures));
    }

    private static <T> Set<T> union(Set<T> some, List<T> more) {
        return Stream.concat(some.stream(), more.stream()).collect(Collectors.toUnmodifiableSet());
    }

    private static <T> Set<T> less(Set<T> some, Set<T> others) {
        return some.stream().filter(each -> !others.contains(each)).collect(Collectors.toUnmodifiableSet());
    }

    /** A plot comes with what it plots, which is vx if no axis is measured. The box takes both axes, and r1's center. */
    Marks onTheBoard() {
        PageLayout all = this;
        if (marks.contains(Mark.PLOT)) {
            all = all.and(Mark.CENTERS, Mark.HALVES, Mark.DISTANCE, Mark.SIGN)
                    .along(axes.isEmpty() ? Set.of(Axis.X) : axes);
        }
        if (marks.contains(Mark.BAND)) {
            all = all.and(Mark.CENTERS).along(BOTH_AXES.axes);
        }
        if (needsTheBoard() && has(Feature.TABLE)) {
            all = all.and(Mark.NUMBERS);
        }
        return new Marks(all.marks, all.axes, Highlight.NONE);
    }

    /** A plot or the box grows out of the stage, so it brings the stage even where something would stand in for it. */
    public boolean needsTheBoard() {
        return marks.contains(Mark.PLOT) || marks.contains(Mark.BAND);
    }

    public boolean has(Feature feature) {
        return features.contains(feature);
    }

    public boolean isAlongXOnly() {
        return axes.equals(Set.of(Axis.X));
    }
}
