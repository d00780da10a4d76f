package hitboxlab.listing;

import hitboxlab.geometry.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The body of a collision function: the lines that are shown and the statements that run, from one text.
 * A line may end in a tag such as {@code //# center x r1}, which is neither shown nor run.
 */
public final class Listing {
    private static final String TAG = "//#";

    private final List<String> lines = new ArrayList<>();
    private final List<String> tags = new ArrayList<>();
    private final List<Statement> body;
    private final List<Statement> statements = new ArrayList<>();
    private final List<Statement> steps;

    public Listing(String source) {
        for (String line : source.lines().toList()) {
            int tag = line.indexOf(TAG);
            lines.add(tag < 0 ? line : line.substring(0, tag).stripTrailing());
            tags.add(tag < 0 ? "" : line.substring(tag + TAG.length()).strip());
        }
        body = Parser.parse(String.join("\n", lines));
        collect(body);
        steps = statements.stream().filter(Statement::isStep).toList();
    }

    private void collect(List<Statement> block) {
        for (Statement statement : block) {
            statements.add(statement);
            collect(statement.body);
        }
    }

    public List<String> lines() {
        return Collections.unmodifiableList(lines);
    }

    public List<Statement> statements() {
        return Collections.unmodifiableList(statements);
    }

    /** The places where stepping stops, in reading order, whether or not a given run reaches them. */
    public List<Statement> steps() {
        return steps;
    }

    public String tagOf(Statement statement) {
        return tags.get(statement.line() - 1);
    }

    public Trace run(Scene scene) {
        return Evaluator.run(body, scene);
    }
}
