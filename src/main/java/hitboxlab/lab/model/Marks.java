package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.Walk;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Which marks are visible, on which axes they are measured, and which are lit. While a diagram is being built, some are on x alone. */
public record Marks(Set<Mark> shown, Set<Axis> axes, Highlight highlight, Set<Mark> notYetOnY) {
    public Marks(Set<Mark> shown, Set<Axis> axes, Highlight highlight) {
        this(shown, axes, highlight, Set.of());
    }

    public static Marks of(HitTest test, Highlight highlight) {
        Set<Mark> shown = EnumSet.of(Mark.RULERS, Mark.CONTACT, Mark.PUSH);
        shown.addAll(
                test == HitTest.CENTER ? EnumSet.of(Mark.CENTERS, Mark.HALVES, Mark.DISTANCE) : EnumSet.of(Mark.EDGES));
        return new Marks(shown, EnumSet.allOf(Axis.class), highlight);
    }

    /** For any listing. A step that works out one edge, center or half gets the marks that show it. */
    public static Marks of(Walk step) {
        HitTest test = switch (step.cursor().highlight().topic()) {
            case NEAR, FAR -> HitTest.EDGE;
            case CENTER, HALF -> HitTest.CENTER;
            default -> step.cursor().test();
        };
        Marks marks = of(test, step.highlight()).with(Mark.SIGN);
        return step.cursor().isBuiltIn() ? marks : marks.without(Mark.PUSH);
    }

    public boolean has(Mark mark) {
        return shown.contains(mark);
    }

    public boolean has(Mark mark, Axis axis) {
        return has(mark) && (axis == Axis.X || !notYetOnY.contains(mark));
    }

    public boolean measures(Axis axis) {
        return axes.contains(axis)
                && (has(Mark.HALVES, axis)
                        || has(Mark.BARS, axis)
                        || has(Mark.DISTANCE, axis)
                        || has(Mark.EDGES, axis));
    }

    public Marks without(Mark mark) {
        return new Marks(
                shown.stream().filter(each -> each != mark).collect(Collectors.toSet()), axes, highlight, notYetOnY);
    }

    public Marks with(Mark mark) {
        Set<Mark> more = EnumSet.of(mark);
        more.addAll(shown);
        return new Marks(more, axes, highlight, notYetOnY);
    }

    public Marks unlit() {
        return new Marks(shown, axes, Highlight.NONE, notYetOnY);
    }
}
