package hitboxlab.code;

import hitboxlab.geometry.Scene;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A collision function: the lines that are shown and the statements that run, from one text. */
public final class Listing {
    private static final String TAG = "//#";

    private final List<String> lines;
    private final List<String> tags;
    private final Program program;
    private final List<Statement> statements = new ArrayList<>();
    private final List<Statement> steps;

    private Listing(List<String> lines, List<String> tags, Program program) {
        this.lines = lines;
        this.tags = tags;
        this.program = program;
        statements.addAll(Statement.flatten(program.globals()));
        for (Routine helper : program.helpers().values()) {
            statements.addAll(Statement.flatten(helper.body()));
        }
        statements.addAll(Statement.flatten(program.entry().body()));
        List<Statement> working = statements.stream().filter(Statement::isStep).toList();
        steps = working.isEmpty() ? statements : working;
    }

    /**
     * One that ships with the program. A line may end in a tag such as {@code //# center x r1}, which is neither shown
     * nor run.
     */
    public static Listing builtIn(String source) {
        List<String> lines = new ArrayList<>();
        List<String> tags = new ArrayList<>();
        for (String line : source.lines().toList()) {
            int tag = line.indexOf(TAG);
            lines.add(tag < 0 ? line : line.substring(0, tag).stripTrailing());
            tags.add(tag < 0 ? "" : line.substring(tag + TAG.length()).strip());
        }
        return new Listing(List.copyOf(lines), tags, Program.parse(String.join("\n", lines), false));
    }

    /** A user's own, as a chat, a web page or a Chinese input method may have left it. */
    public static Listing read(String pasted) throws BadInput {
        Limits.requireShort(pasted);
        List<String> lines = pasted.replace("\t", "    ")
                .lines()
                .map(line -> line.strip().startsWith("```") ? "" : line.stripTrailing())
                .toList();
        String source = Decimals.toHalfWidth(String.join("\n", lines))
                .replace('\u200b', ' ')
                .replace('\uFEFF', ' ');
        try {
            return new Listing(lines, List.of(), Program.parse(source, Dialect.isPython(source)));
        } catch (Halt halt) {
            throw new BadInput("verbatim", halt.fault.reason());
        }
    }

    public List<String> lines() {
        return lines;
    }

    /** Helpers first, and then the function itself, each in reading order. */
    public List<Statement> statements() {
        return Collections.unmodifiableList(statements);
    }

    /** The places where stepping stops, whether or not a given run reaches them. */
    public List<Statement> steps() {
        return steps;
    }

    public String tagOf(Statement statement) {
        return statement.line() <= tags.size() ? tags.get(statement.line() - 1) : "";
    }

    /** Whether its declarations say that the rectangles hold whole numbers. */
    public boolean takesWholeNumbers() {
        return program.wholeNumbers();
    }

    /** How the names were understood. */
    public List<Message> names() {
        return Names.of(program);
    }

    public Trace run(Scene scene) {
        return run(scene, NumberKind.EXACT);
    }

    public Trace run(Scene scene, NumberKind inputs) {
        return Interpreter.run(program, scene, inputs, true);
    }

    /** The answer without the record of the steps, which is several times faster. */
    public Trace answer(Scene scene, NumberKind inputs) {
        return Interpreter.run(program, scene, inputs, false);
    }
}
