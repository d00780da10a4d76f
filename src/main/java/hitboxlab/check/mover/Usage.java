package hitboxlab.check.mover;

import static java.util.Objects.requireNonNull;

import hitboxlab.check.names.Guess;
import hitboxlab.check.names.Meaning;
import hitboxlab.check.names.Vocabulary;
import hitboxlab.geometry.Axis;
import hitboxlab.lang.syntax.SourceRange;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A usage is what a function does with one value, in any branch and in any helper that it hands the value to. A list
 * and its items share one usage: a field that is asked of an item is noted on the list.
 */
final class Usage {
    enum Use {
        /** It appears in an expression, whatever becomes of it there. */
        READ,
        AS_NUMBER,
        /** It is added to something, as a size is and a far edge is not. */
        ADDED,
        AS_LIST,
        /** It is given to a function that is not in the paste, such as a library's hit test. */
        HANDED_ON,
        /** It is assigned to. */
        REPLACED,
        /** What is assigned to it is more than a bare number. A bare number resets a position, and does not move it. */
        WORKED_OUT,
        /** A library's method changes it. */
        CHANGED,
        /** The function itself makes it out of several values. */
        COMPOSED
    }

    final String name;
    /** This is where the code first names it. */
    final SourceRange at;

    final Map<String, Usage> fields = new LinkedHashMap<>();
    final Set<String> methods = new LinkedHashSet<>();
    int mentions;

    private final Set<Use> uses = EnumSet.noneOf(Use.class);

    Usage(String name, SourceRange at) {
        this.name = name;
        this.at = at;
    }

    Usage field(String word, SourceRange place) {
        Usage field = fields.computeIfAbsent(word, any -> new Usage(word, place));
        field.mentions++;
        return field;
    }

    void note(Use use) {
        uses.add(use);
    }

    boolean is(Use use) {
        return uses.contains(use);
    }

    boolean isWritten() {
        return is(Use.REPLACED) || is(Use.CHANGED);
    }

    boolean isWrittenAt(String field) {
        Usage usage = fields.get(field);
        return usage != null && usage.isWritten();
    }

    boolean hasMembers() {
        return !fields.isEmpty() || !methods.isEmpty();
    }

    /** It tells whether it is asked for more of a rectangle than a point has. */
    boolean isUsedAsABox() {
        return !meanings().stream().allMatch(meaning -> meaning.feature() == Meaning.Feature.POSITION)
                || fields.containsKey("2");
    }

    /** It tells whether it, or something in it, is measured like a rectangle or is left to a library to measure. */
    boolean holdsABox() {
        return isUsedAsABox()
                || (!is(Use.AS_NUMBER) && (is(Use.HANDED_ON) || !methods.isEmpty()))
                || fields.values().stream().anyMatch(Usage::holdsABox);
    }

    /**
     * It lists the numbers of a rectangle that it is asked for. A point such as "size" counts for both of its numbers.
     */
    List<Meaning> meanings() {
        List<Meaning> meanings = new ArrayList<>();
        Stream.concat(fields.keySet().stream(), methods.stream())
                .forEach(member -> meanings.addAll(meaningsOf(member)));
        return meanings;
    }

    static List<Meaning> meaningsOf(String member) {
        Vocabulary.Point point = Vocabulary.pointOf(member);
        if (!Vocabulary.isSure(member)) {
            return List.of();
        }
        return point == null
                ? List.of(requireNonNull(Vocabulary.meaningOf(member)))
                : List.of(point.along(Meaning.Along.X), point.along(Meaning.Along.Y));
    }

    /** It tells whether the code changes where it is on the axis, or where a box inside it is. */
    boolean isMoved(Axis axis) {
        return isItselfMoved(axis)
                || fields.values().stream()
                        .anyMatch(field -> !Vocabulary.isVelocity(field.name) && field.isMoved(axis));
    }

    boolean isItselfMoved(Axis axis) {
        return is(Use.CHANGED) || fields.values().stream().anyMatch(field -> field.movesItsOwner(axis));
    }

    boolean movesItsOwner(Axis axis) {
        boolean isMovedPoint = Vocabulary.pointOf(name) != null && isItselfMoved(axis);
        return (is(Use.WORKED_OUT) || is(Use.CHANGED) || isMovedPoint) && namesAPlace(axis);
    }

    boolean isResized() {
        return fields.values().stream()
                .anyMatch(field ->
                        field.isWritten() && meaningsOf(field.name).stream().anyMatch(Meaning::isSize));
    }

    boolean isMovedBothWays() {
        return isMoved(Axis.X) && isMoved(Axis.Y);
    }

    /** A name may begin with whose place it is, as "playerX" does. */
    private boolean namesAPlace(Axis axis) {
        List<Meaning> meanings = new ArrayList<>(meaningsOf(name));
        Guess.clearMeanings(name).limit(1).forEach(meanings::add);
        return name.equals(axis.pick("0", "1"))
                || (Vocabulary.velocityAxisOf(name).isEmpty()
                        && meanings.stream().anyMatch(meaning -> !meaning.isSize() && meaning.isOn(axis)));
    }

    /** The stream has this usage and every field inside it. */
    Stream<Usage> flatten() {
        return Stream.concat(Stream.of(this), fields.values().stream().flatMap(Usage::flatten));
    }
}
