package hitboxlab.lesson.model;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Mark;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a page puts on the screen. Whatever is not named here is neither drawn nor spoken. */
public record PageLayout(Set<Mark> marks, Set<Axis> axes, Set<Part> parts) {
    public enum Part {
        /** The eight numbers in place of the stage. */
        NUMBERS_ONLY,
        /** The three cases side by side in place of the stage. */
        THREE_CASES,
        /** One of the two games in place of the stage. */
        GAME,
        /** The crowd and its table of pairs in place of the stage. */
        CROWD,
        VERDICT,
        PLOT,
        MAP,
        CODE,
        /** Both tests, with the switch between strict and inclusive. */
        OPERATORS
    }

    static PageLayout plain(Mark... marks) {
        return new PageLayout(Set.of(marks), Set.of(), Set.of());
    }

    static PageLayout alongX(Mark... marks) {
        return new PageLayout(Set.of(marks), EnumSet.of(Axis.X), Set.of());
    }

    static PageLayout bothAxes(Mark... marks) {
        return new PageLayout(Set.of(marks), EnumSet.allOf(Axis.class), Set.of());
    }

    PageLayout and(Mark... more) {
        return new PageLayout(union(marks, more), axes, parts);
    }

    PageLayout with(Part part) {
        return new PageLayout(marks, axes, union(parts, new Part[] {part}));
    }

    private static <T> Set<T> union(Set<T> some, T[] more) {
        return Stream.concat(some.stream(), Stream.of(more)).collect(Collectors.toUnmodifiableSet());
    }

    public boolean has(Part part) {
        return parts.contains(part);
    }
}
