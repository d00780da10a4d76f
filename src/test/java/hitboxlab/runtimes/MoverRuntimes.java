package hitboxlab.runtimes;

import hitboxlab.check.Report;
import hitboxlab.check.mover.WrittenMover;
import hitboxlab.geometry.Rect;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.recording.Frame;
import hitboxlab.recording.course.TrialRun;
import hitboxlab.text.Translator;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs each written mover on the whole course in its real runtime, which must be on the PATH, and compares every frame
 * with the reader's. Run it from the project's folder. Processing is compiled as the Java that it is.
 */
public final class MoverRuntimes {
    /** The real runtimes round to float where a mover says so, and print fewer digits. */
    private static final double SAME = 0.001;

    private static final Path DRIVERS = Path.of("src", "test", "resources", "movers", "drivers");

    private record Tool(String driver, String file, List<String> commands) {
        static Tool of(String driver, String file, String... commands) {
            return new Tool(driver, file, List.of(commands));
        }
    }

    private MoverRuntimes() {}

    public static void main(String[] args) throws IOException {
        boolean allAgree = true;
        List<WrittenMover> movers = new ArrayList<>(WrittenMover.all());
        movers.addAll(WrittenMover.methods());
        for (WrittenMover mover : movers) {
            Optional<String> difference = difference(mover);
            System.out.printf("%-24s %s%n", mover.name(), difference.orElse("agrees"));
            allAgree &= difference.isEmpty();
        }
        System.exit(allAgree ? 0 : 1);
    }

    private static Tool toolFor(CodeLanguage language) {
        return switch (language) {
            case JAVASCRIPT -> Tool.of("js", "main.js", "node main.js");
            case TYPESCRIPT -> Tool.of("js", "main.ts", "tsc --target es2020 --lib es2020,dom main.ts", "node main.js");
            case JAVA, PROCESSING -> Tool.of("java", "Main.java", "java Main.java");
            case CSHARP -> Tool.of("cs", "main.cs", "mcs -r:System.Drawing main.cs", "mono main.exe");
            case C -> Tool.of("c", "main.c", "gcc main.c -o main -lm", "./main");
            case CPP -> Tool.of("c", "main.cpp", "g++ main.cpp -o main", "./main");
            case PYTHON -> Tool.of("py", "main.py", "python3 main.py");
            case GDSCRIPT -> Tool.of("gd", "main.gd", "godot3-server --no-window -s main.gd");
            case LUA -> Tool.of("lua", "main.lua", "lua5.4 main.lua");
        };
    }

    private static Optional<String> difference(WrittenMover mover) throws IOException {
        Report report = mover.check();
        if (report.course().isEmpty()) {
            return Optional.of(
                    "declined: " + Translator.english().inFull(report.finding().sentences()));
        }
        List<TrialRun> runs = report.course().orElseThrow().runs();
        List<Frame> frames = runs.stream().flatMap(run -> run.frames().stream()).toList();
        List<String> real = output(mover, runs)
                .lines()
                .filter(line -> line.startsWith("at "))
                .toList();
        if (real.size() != frames.size()) {
            return Optional.of(real.size() + " frames in place of " + frames.size());
        }
        return IntStream.range(0, frames.size())
                .filter(i -> !isAt(frames.get(i).after().box(), real.get(i)))
                .mapToObj(i -> frames.get(i).situation() + " ends " + real.get(i) + ", not at "
                        + frames.get(i).after().box())
                .findFirst();
    }

    private static boolean isAt(Rect box, String line) {
        String[] words = line.split(" ", -1);
        return Math.abs(box.x().doubleValue() - Double.parseDouble(words[1])) < SAME
                && Math.abs(box.y().doubleValue() - Double.parseDouble(words[2])) < SAME;
    }

    private static String output(WrittenMover mover, List<TrialRun> runs) throws IOException {
        Tool tool = toolFor(mover.language());
        Map<String, String> holes = new HashMap<>(mover.tags());
        // The C# driver puts the source inside a class, and already uses System.
        holes.put("source", mover.source().replace("using System;", ""));
        holes.put(
                "data",
                runs.stream()
                        .flatMap(MoverRuntimes::numbers)
                        .map(String::valueOf)
                        .collect(Collectors.joining(",")));
        String program = Pattern.compile("@(\\w+)")
                .matcher(Files.readString(DRIVERS.resolve(tool.driver + ".txt")))
                .replaceAll(hole -> Matcher.quoteReplacement(holes.get(hole.group(1))));
        try (Folder folder = Folder.create()) {
            folder.write(tool.file, program);
            String output = "";
            for (String command : tool.commands) {
                Folder.Result result = folder.run(command);
                output = result.output();
                if (!result.succeeded()) {
                    System.err.println(output);
                }
            }
            return output;
        }
    }

    /** The player, the walls and the velocities, each list after its length. */
    private static Stream<Integer> numbers(TrialRun run) {
        List<BigDecimal> numbers = new ArrayList<>(run.trial().start().numbers());
        numbers.add(BigDecimal.valueOf(run.trial().walls().size()));
        run.trial().walls().forEach(wall -> numbers.addAll(wall.numbers()));
        numbers.add(BigDecimal.valueOf(run.frames().size()));
        run.frames()
                .forEach(move -> numbers.addAll(
                        List.of(move.situation().dx(), move.situation().dy())));
        return numbers.stream().map(BigDecimal::intValueExact);
    }
}
