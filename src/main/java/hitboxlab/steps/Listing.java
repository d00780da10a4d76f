package hitboxlab.steps;

import hitboxlab.check.Choices;
import hitboxlab.check.bind.BoundTest;
import hitboxlab.check.bind.Reading;
import hitboxlab.check.bind.TestFinder;
import hitboxlab.check.recognize.Walkthrough;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.parse.Parser;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Watcher;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A collision function: the lines that are shown and the statements that run, from one text. */
public final class Listing {
    private static final String TAG = "//#";
    private static final Watcher RECORDING = new Watcher() {
        @Override
        public boolean wantsEvents() {
            return true;
        }
    };

    private final List<String> lines;
    private final List<String> tags;
    private final BoundTest test;
    private final List<Statement> steps;
    private final @Nullable Walkthrough walkthrough;

    private Listing(List<String> lines, List<String> tags, BoundTest test) {
        this(lines, tags, test, null);
    }

    private Listing(List<String> lines, List<String> tags, BoundTest test, @Nullable Walkthrough walkthrough) {
        this.walkthrough = walkthrough;
        this.lines = lines;
        this.tags = tags;
        this.test = test;
        List<Statement> working =
                test.statements().stream().filter(Statement::isStep).toList();
        steps = working.isEmpty() ? test.statements() : working;
    }

    /**
     * One that ships with the program, in Java. A line may end in a tag such as {@code //# center x r1}, which is
     * neither shown nor run.
     */
    public static Listing builtIn(String source) {
        return builtIn(source, CodeLanguage.JAVA);
    }

    public static Listing builtIn(String source, CodeLanguage language) {
        List<String> lines = new ArrayList<>();
        List<String> tags = new ArrayList<>();
        for (String line : source.lines().toList()) {
            int tag = line.indexOf(TAG);
            lines.add(tag < 0 ? line : line.substring(0, tag).stripTrailing());
            tags.add(tag < 0 ? "" : line.substring(tag + TAG.length()).strip());
        }
        Reading reading = Reading.ofBuiltIn(Parser.parse(String.join("\n", lines), language));
        List<Statement> statements = Statement.flatten(reading.entry().body());
        return new Listing(
                List.copyOf(lines),
                tags,
                new BoundTest(reading, true, Optional.empty(), statements, List.of(), List.of(), List.of()));
    }

    /** Halts if it cannot run, or holds no test that can be judged. The text must be within the limit. */
    public static Listing read(Program program, Choices choices) {
        List<String> lines = program.source()
                .lines()
                .map(line -> line.strip().startsWith("```")
                        ? ""
                        : line.replace("\t", "    ").stripTrailing())
                .toList();
        return new Listing(lines, List.of(), TestFinder.in(program, choices));
    }

    /**
     * The same function, stepped one comparison at a time, with its quantities recognized. That takes many runs. One
     * with nothing to work out stays as it is.
     */
    public Listing recognized() {
        Walkthrough found = Walkthrough.of(test, steps);
        return found.stops().isEmpty() ? this : new Listing(lines, tags, test, found);
    }

    public Optional<Walkthrough> walkthrough() {
        return Optional.ofNullable(walkthrough);
    }

    public List<String> lines() {
        return lines;
    }

    public CodeLanguage language() {
        return reading().program().language();
    }

    /** How it was read, and what was assumed. */
    public BoundTest test() {
        return test;
    }

    public Reading reading() {
        return test.reading();
    }

    /** Helpers first, and then the function itself, each in reading order. */
    public List<Statement> statements() {
        return test.statements();
    }

    /** Where stepping stops if there is no walkthrough, whether or not a given run reaches them. */
    public List<Statement> steps() {
        return steps;
    }

    public String tagOf(Statement statement) {
        return statement.line() <= tags.size() ? tags.get(statement.line() - 1) : "";
    }

    public Trace run(Scene scene) {
        return run(scene, NumberKind.EXACT);
    }

    public Trace run(Scene scene, NumberKind inputs) {
        return reading().run(scene, inputs, walkthrough == null ? RECORDING : Watcher.EVERY_PART);
    }

    /** The answer without the record of the steps, which is several times faster. */
    public Trace answer(Scene scene, NumberKind inputs) {
        return reading().run(scene, inputs, Watcher.NONE);
    }
}
