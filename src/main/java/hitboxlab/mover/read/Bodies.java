package hitboxlab.mover.read;

import static java.util.Objects.requireNonNull;

import hitboxlab.code.names.Guess;
import hitboxlab.code.names.Meaning;
import hitboxlab.code.names.Vocabulary;
import hitboxlab.code.run.Inputs;
import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Plan;
import hitboxlab.geometry.Axis;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Sorts the numbers that a function takes from outside by the rectangle that they belong to. */
final class Bodies {
    /** One number of a rectangle. The holder tells "pos" from "rect", which have one body. */
    record Part(Outside leaf, Meaning meaning, String body, String holder) {}

    private final Plan plan;
    private final Discovery found;
    private final Map<Outside, Part> parts = new LinkedHashMap<>();

    Bodies(Plan plan, Discovery found) {
        this.plan = plan;
        this.found = found;
        Map<Outside, Guess> guesses = new LinkedHashMap<>();
        for (Outside leaf : found.leaves) {
            if (isCell(leaf)) {
                String owner = Guess.owner(leaf.parent().path(), "");
                guesses.put(leaf, new Guess(owner, requireNonNull(Vocabulary.meaningOf(leaf.name())), false));
            } else {
                guessFor(leaf).ifPresent(guess -> guesses.put(leaf, guess));
            }
        }
        guesses.forEach((leaf, guess) -> {
            List<Guess> siblings = guesses.values().stream()
                    .filter(other -> other.owner().equals(guess.owner()))
                    .toList();
            // dx is a velocity, unless there is also a dw.
            boolean isMotion = Roles.velocityAxisOf(leaf).isPresent()
                    && (guess.owner().length() != 1
                            || siblings.stream()
                                    .noneMatch(other -> other.meaning().isSize()));
            if (!isMotion && (!guess.weak() || siblings.size() > 1)) {
                parts.put(leaf, new Part(leaf, guess.meaning(), bodyOf(guess.owner()), guess.owner()));
            }
        });
    }

    /** Whether it is the x, y, w or h that an object has under all the usual names. */
    boolean isCell(Outside leaf) {
        return !leaf.isOutermost()
                && leaf.name().matches("[xywh]")
                && found.structure.kindOf(leaf.parent()) == Structure.Kind.OBJECT;
    }

    private Optional<Guess> guessFor(Outside leaf) {
        if (Vocabulary.isModule(leaf.path())
                || MoveWords.constant(leaf) != null
                || namesASide(leaf)
                || found.needed.get(leaf) == Inputs.Use.CONDITION) {
            return Optional.empty();
        }
        List<Guess> all = Guess.allFor(leaf.path()).stream()
                .filter(guess -> guess.meaning().along() == Meaning.Along.X
                        || guess.meaning().along() == Meaning.Along.Y)
                .filter(guess -> isPlain(guess) || leaf.name().length() > 3)
                .toList();
        // In a row of numbers, x2 is the second rectangle's x.
        return all.stream()
                .filter(guess -> leaf.name().matches(".*\\d") && isPlain(guess))
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    /** LEFT and Side.LEFT are constants of an enum, unless they are used as numbers. */
    private boolean namesASide(Outside leaf) {
        boolean inAnEnum = !leaf.isOutermost() && found.structure.kindOf(leaf.parent()) == Structure.Kind.NAMESPACE;
        return (inAnEnum || leaf.name().matches("LEFT|RIGHT|TOP|BOTTOM")) && !found.needed.containsKey(leaf);
    }

    private static boolean isPlain(Guess guess) {
        return guess.meaning().part() == Meaning.Part.POSITION
                || guess.meaning().isSize();
    }

    /** The box of a thing is the thing. A parameter that is called only "box" is a thing of its own. */
    private String bodyOf(String owner) {
        List<String> words = new ArrayList<>();
        for (String word : owner.split("\\.", -1)) {
            boolean isParameter = plan.entry().parameters().stream()
                    .anyMatch(parameter -> owner.startsWith(word)
                            && Vocabulary.plain(parameter.name()).equals(word));
            String bare = MoveWords.withoutBox(word);
            words.add(bare.isEmpty() && isParameter ? word : bare);
        }
        words.removeIf(word -> word.isEmpty() || word.equals(Outside.THIS));
        return String.join(".", words);
    }

    Collection<Part> parts() {
        return parts.values();
    }

    Optional<Part> partOf(Outside leaf) {
        return Optional.ofNullable(parts.get(leaf));
    }

    /** The lists whose items have a position. */
    List<Outside> lists() {
        return parts().stream()
                .filter(part -> !part.meaning().isSize())
                .flatMap(part -> Structure.listOf(part.leaf()).stream())
                .distinct()
                .toList();
    }

    /** The positions of things that are in no list, as they are now. */
    Stream<Part> places() {
        return parts().stream()
                .filter(part -> !part.meaning().isSize()
                        && Structure.listOf(part.leaf()).isEmpty()
                        && !MoveWords.saysBefore(part.leaf())
                        && !MoveWords.saysWanted(part.leaf()));
    }

    /** The bodies that have a position on both axes, or one that the code changes, in the order of their first use. */
    List<String> placed() {
        return places().map(Part::body)
                .distinct()
                .filter(body -> isMoved(body)
                        || Stream.of(Axis.values())
                                .allMatch(axis -> places().anyMatch(
                                                part -> part.body().equals(body)
                                                        && part.meaning().isOn(axis))))
                .toList();
    }

    boolean isMoved(String body) {
        return Stream.of(Axis.values()).anyMatch(axis -> isMoved(body, axis));
    }

    boolean isMoved(String body, Axis axis) {
        return places().anyMatch(part -> part.body().equals(body)
                && part.meaning().isOn(axis)
                && (found.written.contains(part.leaf())
                        || (!part.leaf().isOutermost()
                                && found.written.contains(part.leaf().parent()))));
    }

    /** Whether the function changes or returns a position, and looks at some other rectangle. */
    boolean showAMover() {
        List<String> placed = placed();
        return placed.size() + lists().size() >= 2
                && !placed.isEmpty()
                && (found.returnsAPair || placed.stream().anyMatch(this::isMoved) || setsAParameter());
    }

    /** A number that is passed by value and changed is a mover's usual slip. */
    private boolean setsAParameter() {
        return places().anyMatch(part -> part.leaf().isOutermost()
                && plan.entry().setters().containsKey(part.leaf().name()));
    }
}
