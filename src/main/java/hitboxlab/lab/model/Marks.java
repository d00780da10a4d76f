package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.StepCursor;
import hitboxlab.steps.Walk;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What the board shows, on which axes, and what is lit. While stepping builds the picture, the pieces that have not
 * fully arrived are listed with how far they have come, from 0 to 1.
 */
public record Marks(Set<Mark> shown, Set<Axis> axes, Highlight highlight, Map<Piece, Double> unfinished) {
    /** What one line of a built-in test adds to the picture. A piece that belongs to both rectangles has r1 here. */
    public record Piece(Highlight.Topic topic, Axis axis, Which which) {
        static Piece of(Highlight line) {
            return new Piece(line.topic(), line.axis(), line.which());
        }

        static Piece verdict() {
            return new Piece(Highlight.Topic.ALL, Axis.X, Which.R1);
        }
    }

    public Marks(Set<Mark> shown, Set<Axis> axes, Highlight highlight) {
        this(shown, axes, highlight, Map.of());
    }

    /** The whole picture of a test, without the earlier moves. */
    public static Marks of(HitTest test, Highlight highlight) {
        Set<Mark> shown = EnumSet.of(Mark.RULERS, Mark.CONTACT);
        shown.addAll(
                test == HitTest.CENTER
                        ? EnumSet.of(Mark.CENTERS, Mark.HALVES, Mark.BAND, Mark.DISTANCE, Mark.SIGN)
                        : EnumSet.of(Mark.EDGES));
        return new Marks(shown, EnumSet.allOf(Axis.class), highlight);
    }

    /** For any listing. A step that works out one edge, center or half gets the marks that show it. */
    public static Marks of(Walk step) {
        HitTest test = switch (step.cursor().highlight().topic()) {
            case NEAR, FAR -> HitTest.EDGE;
            case CENTER, HALF -> HitTest.CENTER;
            default -> step.cursor().test();
        };
        return of(test, step.highlight());
    }

    /** Only what the lines up to the cursor have worked out. The cursor's own piece has come as far as the arrival says. */
    public Marks builtUpTo(StepCursor cursor, double arrival) {
        Map<Piece, Double> pieces = new HashMap<>();
        pieces.put(Piece.verdict(), cursor.isLast() ? arrival : 0);
        for (int number = cursor.number(); number <= cursor.count(); number++) {
            pieces.put(Piece.of(cursor.at(number).highlight()), number == cursor.number() ? arrival : 0);
        }
        return new Marks(shown, axes, highlight, pieces);
    }

    /** Only the test's pieces of these topics, and no verdict. */
    public Marks concealing(StepCursor cursor, Set<Highlight.Topic> revealed) {
        Map<Piece, Double> pieces = new HashMap<>(builtUpTo(cursor.at(1), 0).unfinished);
        pieces.keySet().removeIf(piece -> revealed.contains(piece.topic()));
        return new Marks(with(Mark.CONCEALED).shown, axes, Highlight.NONE, pieces);
    }

    public boolean has(Mark mark) {
        return shown.contains(mark);
    }

    /** How far a piece has come, from 0 to 1. */
    public double arrived(Highlight.Topic topic, Axis axis, Which which) {
        if (!axes.contains(axis)) {
            return 0;
        }
        return unfinished.isEmpty() ? 1 : unfinished.getOrDefault(new Piece(topic, axis, which), 1.0);
    }

    public double arrived(Highlight.Topic topic, Axis axis) {
        return arrived(topic, axis, Which.R1);
    }

    public double verdictArrived() {
        return unfinished.isEmpty() ? 1 : unfinished.getOrDefault(Piece.verdict(), 1.0);
    }

    /** Whether the axis has anything to draw beside the stage. */
    public boolean measures(Axis axis) {
        return axes.contains(axis)
                && (has(Mark.PLOT) || has(Mark.HALVES) || has(Mark.BARS) || has(Mark.DISTANCE) || has(Mark.EDGES));
    }

    public Marks without(Mark mark) {
        Set<Mark> fewer = new HashSet<>(shown);
        fewer.remove(mark);
        return new Marks(fewer, axes, highlight, unfinished);
    }

    public Marks with(Mark mark) {
        Set<Mark> more = EnumSet.of(mark);
        more.addAll(shown);
        return new Marks(more, axes, highlight, unfinished);
    }
}
