package hitboxlab.check.mover;

import hitboxlab.Checks;
import hitboxlab.check.Choices;
import hitboxlab.check.Method;
import hitboxlab.check.Report;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A mover as a learner might paste it. The lines after it begin with @, and say what verdict it should get and how its
 * real runtime is to call it.
 */
public record WrittenMover(String name, String source, Map<String, String> tags) {
    private static final Path FOLDER = Path.of("src", "test", "resources", "movers", "written");

    public static List<WrittenMover> all() throws IOException {
        List<WrittenMover> movers = new ArrayList<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.sorted().toList()) {
                movers.add(read(file));
            }
        }
        return movers;
    }

    /** The finished methods that a learner can start from, in every language, with the calls that their runtimes need. */
    public static List<WrittenMover> methods() throws IOException {
        List<WrittenMover> movers = new ArrayList<>();
        for (CodeLanguage language : CodeLanguage.values()) {
            String ending = language.endings().get(0);
            Map<String, String> tags =
                    read(FOLDER.resolveSibling("method-calls").resolve(ending + ".txt")).tags;
            for (Method method : Method.values()) {
                movers.add(new WrittenMover(Message.slug(method) + "." + ending, method.source(language), tags));
            }
        }
        return movers;
    }

    private static WrittenMover read(Path file) throws IOException {
        String text = Files.readString(file);
        int end = Math.max(0, text.indexOf("@expect "));
        Map<String, String> tags = text.substring(end)
                .lines()
                .map(line -> line.substring(1).split(" ", 2))
                .collect(Collectors.toMap(words -> words[0], words -> words[1]));
        return new WrittenMover(file.getFileName().toString(), text.substring(0, end), tags);
    }

    public CodeLanguage language() {
        return CodeLanguage.ofFile(name).orElseThrow();
    }

    public Report check() {
        return Checks.mover(source, Choices.NONE.in(language()));
    }

    @Override
    public String toString() {
        return name;
    }
}
