package hitboxlab.steps;

import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.text.Message;
import java.util.List;

/** A hit test that can be shown, run on a scene and stepped through: a built-in one, or the learner's. */
public interface Listing {
    Program program();

    List<String> lines();

    /** Helpers first, and then the function itself, each in reading order. */
    List<Statement> statements();

    /** Where stepping stops, whether or not a given run gets there. */
    List<Stop> stops();

    /** With the record of its steps. */
    Trace run(Scene scene, NumberKind numbers);

    /** Without that record, which is several times faster. */
    Trace answer(Scene scene, NumberKind numbers);

    /** What a stop is about on any scene. Stops count from 1. */
    Highlight highlight(int stop);

    /** What the current stop is about on the walk's own scene. */
    default Highlight highlight(Walk walk) {
        return highlight(walk.cursor().number());
    }

    Message title(Walk walk);

    /** For a stop that ran, and gave this value. */
    Message sentence(Walk walk, Value value);

    /** Whether it works with edges, and not with centers. */
    boolean usesEdges();

    default Names names() {
        return Names.USUAL;
    }

    /** Whether a stop uses a place that is none of the rectangles' own. */
    default boolean strays(int stop) {
        return false;
    }

    /** The function's name. It is empty for bare statements. */
    default String name() {
        return "";
    }

    /** Whether its declarations or its library say that the rectangles hold whole numbers. */
    default boolean takesWholeNumbers() {
        return false;
    }

    /** Whether it keeps centers or halves in whole numbers. */
    default boolean needsEvenSizes() {
        return false;
    }

    /** False if the code has squares, or sizes of its own, that the scene lacks. */
    default boolean allowsSizesOf(Scene scene) {
        return true;
    }

    /** False if its sizes or its types cannot hold a scene of whole numbers, so that its answer there means nothing. */
    default boolean describes(Scene scene) {
        return true;
    }

    /** The nearest scene that it describes. */
    default Scene fitted(Scene scene) {
        return scene;
    }

    default CodeLanguage language() {
        return program().language();
    }

    default String source() {
        return program().source();
    }

    default Trace run(Scene scene) {
        return run(scene, NumberKind.EXACT);
    }

    /** Bare statements on r1 and r2, in Java, that ship with the program. */
    static Listing builtIn(String tagged) {
        return new BuiltInListing(TaggedText.of(tagged), CodeLanguage.JAVA);
    }
}
