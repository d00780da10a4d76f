package hitboxlab.games.world;

import hitboxlab.geometry.Which;
import hitboxlab.lang.parse.Parser;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.steps.TaggedText;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game's listing, in JavaScript: the lines that are shown and the program that runs, from one file. A line that is a
 * step ends in a tag such as {@code //# past/not-past a b}, which is neither shown nor run. The tag has the key of the
 * step's sentence, or one for true and one for false, and then the variables that the sentence names.
 */
public final class GameCode implements ShownCode {
    /** What every listing calls the test. It is shown under the name of the function that really answers. */
    public static final String TEST = "hitTest";

    /** The body ends on the last line that the statement guards. */
    record Tag(List<String> keys, List<String> variables, int endOfBody) {
        String key(boolean holds) {
            return "game.line." + keys.get(holds ? 0 : keys.size() - 1);
        }
    }

    private final List<String> lines;
    private final Program program;
    private final IdentityHashMap<Statement, Tag> tags = new IdentityHashMap<>();
    private final Map<String, Which> owners = new HashMap<>();

    private GameCode(TaggedText tagged) {
        lines = tagged.lines();
        program = Parser.parse(tagged.text(), CodeLanguage.JAVASCRIPT);
        List<Statement> statements = new ArrayList<>(Statement.flatten(program.top()));
        program.routines().stream()
                .filter(routine -> !routine.name().isEmpty())
                .forEach(routine -> statements.addAll(Statement.flatten(routine.body())));
        for (int line = 1; line <= lines.size(); line++) {
            if (!tagged.tagOn(line).isEmpty()) {
                List<String> words = List.of(tagged.tagOn(line).split(" "));
                Statement step = stepOn(line, statements);
                tags.put(
                        step,
                        new Tag(List.of(words.get(0).split("/")), words.subList(1, words.size()), endOfBody(step)));
            }
        }
    }

    /** From a file in the games folder. The names are the words of its text that get r1's color, and r2's. */
    public static GameCode read(String file, List<String> namesOfR1, List<String> namesOfR2) {
        GameCode code = new GameCode(TaggedText.of(Resources.text("games/" + file)));
        namesOfR1.forEach(name -> code.owners.put(name, Which.R1));
        namesOfR2.forEach(name -> code.owners.put(name, Which.R2));
        return code;
    }

    /** Of the three statements in the head of a for loop, the step is its condition. */
    private static Statement stepOn(int line, List<Statement> statements) {
        List<Statement> own = statements.stream()
                .filter(statement -> statement.line() == line && statement.expression() != null)
                .toList();
        return own.stream()
                .filter(Statement.While.class::isInstance)
                .findFirst()
                .orElse(own.get(0));
    }

    private static int endOfBody(Statement statement) {
        List<Statement> body = statement instanceof Statement.If branch ? branch.then() : List.of();
        return Statement.flatten(body).stream()
                .mapToInt(Statement::lastLine)
                .max()
                .orElse(statement.lastLine());
    }

    @Override
    public List<String> lines(String testName) {
        return lines.stream()
                .map(line -> line.replace(TEST + "(", testName + "("))
                .toList();
    }

    @Override
    public Map<String, Which> owners() {
        return Collections.unmodifiableMap(owners);
    }

    @Override
    public boolean hasStepOn(int line) {
        return tags.keySet().stream().anyMatch(step -> step.line() <= line && line <= step.lastLine());
    }

    /** The first line that calls the test. */
    @Override
    public int keyLine() {
        return 1
                + IntStream.range(0, lines.size())
                        .filter(i -> lines.get(i).contains(TEST + "("))
                        .findFirst()
                        .orElse(0);
    }

    @Override
    public Message advice() {
        return Message.of("game.code.advice");
    }

    Program program() {
        return program;
    }

    @Nullable
    Tag tagOf(Statement statement) {
        return tags.get(statement);
    }
}
