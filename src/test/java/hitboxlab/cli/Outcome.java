package hitboxlab.cli;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** What a subcommand did with its input and arguments. */
record Outcome(int status, String out, String errors) {
    static Outcome of(String subcommand, String input, String... args) {
        StringWriter out = new StringWriter();
        StringWriter errors = new StringWriter();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                new PrintWriter(out),
                new PrintWriter(errors));
        int status =
                Cli.run(Stream.concat(Stream.of(subcommand), Stream.of(args)).toArray(String[]::new), console);
        return new Outcome(status, out.toString(), errors.toString());
    }

    List<String> lines() {
        return out.lines().toList();
    }
}
